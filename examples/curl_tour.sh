#!/usr/bin/env bash
# A tour of the API with curl: from signing in to a printed card and a game.
#
#   PASSWORD=… examples/curl_tour.sh [ADDRESS] [USER]
#
# It makes a deck with six questions, and deletes them again. It leaves cards.pdf in this folder.
set -euo pipefail
api="${1:-http://127.0.0.1:8000}/api/v1"

# `field a b` is jq's .a.b, for those who have no jq.
field() {
  python3 -c 'import functools, json, sys
print(functools.reduce(lambda value, key: value[key], sys.argv[1:], json.load(sys.stdin)))' "$@"
}
fetch() {
  local reply
  reply=$(curl --silent --show-error --fail-with-body "$@") || { echo "$reply" >&2; return 1; }
  echo "$reply"
}
call() { fetch --header "Authorization: Token $token" "$@"; }
send() { call --header 'Content-Type: application/json' --request "$1" "$api/$2" --data "${@:3}"; }
# Waits for the job that comes in, and passes it on.
finished() {
  local url job
  url=$(field url)
  while job=$(call "$url"); do
    case $(field state <<<"$job") in
      done) echo "$job"; return ;;
      failed) field report <<<"$job" >&2; return 1 ;;
      *) sleep 0.5 ;;
    esac
  done
  return 1
}

echo "1. Sign in for a token"
signed_in=$(fetch "$api/token/" --data-urlencode "username=${2:-admin}" \
  --data-urlencode "password=${PASSWORD:?Set PASSWORD to the password of the account.}")
token=$(field token <<<"$signed_in")

echo "2. Make a deck, and write a question"
deck=$(send POST decks/ '{"name": "Curl tour"}' | field slug)
id=$(send POST questions/ '{"text": "Who wrote Snow?", "answer": "Orhan Pamuk", "kind": "person",
  "category": "arts", "decks": ["'"$deck"'"]}' | field id)

echo "3. Publish it, unless somebody has changed it meanwhile"
etag=$(call --head "$api/questions/$id/" | tr -d '\r' | awk 'tolower($1) == "etag:" { print $2 }')
send PATCH "questions/$id/" '{"status": "published"}' --header "If-Match: $etag" | field status
send PATCH "questions/$id/" '{"answer": "Too late"}' --header "If-Match: $etag" 2>&1 | tail -n 1 || true

echo "4. Import five more, as a job"
import=$(call "$api/imports/" --form "deck=$deck" --form publish=true \
  --form 'file=@-;filename=tour.csv' <<'SHEET' | finished
text,answer,category
Which lake is the largest in Türkiye?,Lake Van,geography
Which band recorded Abbey Road?,The Beatles,entertainment
In which year did the Berlin Wall fall?,1989,history
Which planet is nearest to the sun?,Mercury,science
How many squares has a chessboard?,64,sports
SHEET
)
field result created <<<"$import"

echo "5. Search, and have an answer judged"
call "$api/questions/?deck=$deck&search=turkiye+lake" | field count
send POST judge/ '{"answer": "Orhan Pamuk", "kind": "person", "given": "pamuk"}' | field verdict

echo "6. Deal a card, draw it, and print it"
send POST "decks/$deck/deal/" '{}' | field cards
call "$api/decks/$deck/cards/random/" | field number
file=$(send POST prints/ '{"deck": "'"$deck"'"}' | finished | field download_url)
call "$file" --output cards.pdf

echo "7. Open a quiz, and join it"
code=$(send POST games/ '{"kind": "quiz", "deck": "'"$deck"'", "rules": {"questions": 3}}' | field code)
send POST "games/$code/players/" '{"name": "Ada"}' | field seat

echo "8. Take it all back, and revoke the token"
call --request POST "$(field url <<<"$import")undo/" | finished | field state
call --request DELETE "$api/questions/$id/"
call --request DELETE "$api/decks/$deck/"
call --request POST "$api/token/revoke/"
