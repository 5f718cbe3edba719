from django.utils.translation import gettext as _
from rest_framework import authentication, exceptions

from accounts.models import User, token_holder


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, str]:
        if user := token_holder(key):
            return user, key
        raise exceptions.AuthenticationFailed(_("This token is not known."))
