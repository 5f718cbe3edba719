"""In place of Django's, which needs a terminal and a database that is up to date."""

import getpass
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from accounts import guesses
from accounts.models import User
from decks.refusal import Refusal
from dilim.management.base import DilimCommand

TRIES = 3
MOST_NAMED = 20


class Command(DilimCommand):
    help = "Replace a forgotten password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.epilog = "Without a terminal, the password is the first line of standard input."
        parser.add_argument("username", nargs="?", help="default: your name on this computer")
        parser.add_argument("--database", choices=["default"], help=SUPPRESS)  # as Django's takes

    def run(self, options: Namespace) -> None:
        user = account(options.username or getpass.getuser())
        user.set_password(self.typed(user) if sys.stdin.isatty() else piped(user))
        user.save(update_fields=["password"])
        guesses.forgive(user.username)
        self.stdout.write(f"Password changed successfully for user '{user}'")
        self.say("Its browsers are signed out, and any wait for wrong passwords is over.")
        if user.tokens.exists():
            self.say("Its API tokens still work. Revoke them at /admin/accounts/token/.")
        if not user.is_active:
            self.say("It cannot sign in until a superuser marks it as active again.")

    def typed(self, user: User) -> str:
        for _ in range(TRIES):
            try:
                password = getpass.getpass()
                if password != getpass.getpass("Password (again): "):
                    raise Refusal("The two passwords differ.")
                return checked(password, user)
            except Refusal as refusal:
                self.say(str(refusal))
            except EOFError:
                break
        raise Refusal("The password was not changed.")


def account(name: str) -> User:
    if user := User.objects.filter(username=name).first():
        return user
    names = User.objects.order_by("-is_superuser", "username").values_list("username", flat=True)
    if not names:
        raise Refusal(
            "There is no account yet: the first `dilim serve` makes admin. If there should be "
            "one, set DILIM_DATA_DIR and DATABASE_URL as the server has them."
        )
    more = " and more" if len(names) > MOST_NAMED else ""
    known = ", ".join(names[:MOST_NAMED])
    raise Refusal(f"There is no account {name}. The accounts are: {known}{more}.")


def piped(user: User) -> str:
    try:
        password = sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise Refusal("The password on standard input is not UTF-8.") from None
    if not password:
        raise Refusal("Give the new password on standard input, or run this in a terminal.")
    return checked(password, user)


def checked(password: str, user: User) -> str:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Refusal(" ".join(error.messages)) from None
    return password
