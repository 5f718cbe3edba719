from functools import cache

from hypothesis import given
from hypothesis import strategies as st
from unicode_rbnf import RbnfEngine

from tests.support.judging import FAMILY, STRICT, cases, outcome

engine = cache(RbnfEngine.for_language)


@cases("""
    206 | two hundred and six ; 206 bones ; It is 206. ; CCVI ; about 206 | accept | How many bones?
    206 | 260 ; two hundred ; 206 or 207 ; 205 206 207 ; not 206 ; 206-208 ; over 206 | no
    seven | 7 ; VII ; yedi ; 7.0 ; 07 | accept
    1,500 | 1500 ; 1 500 ; 1.500 ; fifteen hundred ; one thousand five hundred | accept | How many?
    1,500 | 1.5 ; 15 | reject
    3.14 | 3,14 ; three point one four ; 3.140 | accept
    3.14 | 314 ; 3 ; 3.15 | reject
    3.14 | 3.14159 | ask-
    0.5 | 1/2 ; ½ ; a half ; .5 ; one half | accept
    2.5 | two and a half ; 2½ ; 5/2 | accept
    1/3 | one third ; a third | accept
    2/3 | two thirds | accept
    12 | a dozen ; twelve | accept
    100 | a hundred ; one hundred | accept
    -40 | minus forty ; −40 ; -40 degrees | accept
    -40 | 40 ; forty | reject
    0 | zero ; none | accept
    2.5 million | 2,500,000 ; two million five hundred thousand ; 2,5 million | accept
    2.5 million | 2.5 billion ; 2.5 | reject
    50 metres | 50 ; 50m ; fifty meters ; 0.05 km | accept
    50 metres | 50 feet ; 50 kg ; 50 km | reject
    42.195 km | 26.2 miles | ask+
    100 °C | 100 ; 100 degrees ; 100 degrees Celsius ; 100C | accept
    100 °C | 100 °F | reject
    9.8 m/s² | 9.8 ; 9,8 m/s2 | accept
    10 km² | 10 ; 10 square kilometres | accept
    10 km² | 10 km ; 10 m² | reject
    25% | 25 ; 25 per cent ; twenty-five percent | accept
    $5 | five dollars ; 5 | accept
    $5 | £5 ; €5 | reject
    60 | 60 minutes ; sixty | accept | How many minutes are in an hour?
    60 | 60 seconds ; sixteen | reject | How many minutes are in an hour?
    8 legs | 8 ; eight legs | accept | How many legs has a spider?
    8 legs | 8 eyes | no | How many legs has a spider?
    3 | the third book | no | How many books are there?
    X | 10 ; ten | no | What is the Roman numeral for 10?
    14 | XIV | no | What number is the Roman numeral XIV?
    14 | fourteen | accept | What number is the Roman numeral XIV?
    Apollo 11 | Apollo eleven ; apollo XI | accept
    Apollo 11 | Apollo 13 ; Apollo | no
    12 Angry Men | 12 | no | Which film is set in a jury room?
    12 Angry Men | Twelve Angry Men | accept
""")
def test_numbers(answer, given, allowed, question):
    assert outcome(answer, given, STRICT, question=question) in allowed


@cases("""
    1984 | nineteen eighty-four ; MCMLXXXIV ; in 1984 ; the year 1984 ; AD 1984 | accept
    1984 | 1985 ; 1948 ; 1984 BC ; 1983, 1984 ; 1984 or 1985 ; the 1980s ; before 1984 | no
    1905 | nineteen oh five ; nineteen hundred and five | accept
    2001 | two thousand and one | accept
    1066 | ten sixty-six | accept
    44 BC | 44 B.C. ; 44 BCE ; MÖ 44 ; -44 ; 44bc | accept
    44 BC | 44 AD ; 45 BC | reject
    44 BC | 44 | ask+
    476 | 470 | reject | In which year did Rome fall?
    July 4, 1776 | 4 July 1776 ; the fourth of July, 1776 ; 4/7/1776 ; 7/4/1776 | accept
    July 4, 1776 | 1776-07-04 ; 04.07.1776 ; Jul 4th 1776 ; 4 Temmuz 1776 ; 1776 July 4 | accept
    July 4, 1776 | July 5, 1776 ; June 4, 1776 ; July 4, 1777 ; 07.04.1776 | reject
    July 4, 1776 | 1776 ; July 1776 | ask- | On what date was it?
    July 4, 1776 | 1776 | accept | In which year was it?
    July 4, 1776 | July 4 | accept | On which day of 1776?
    14 February | Febuary 14 ; 14/2 ; February the fourteenth | accept
    14 February | 14 | no
    1978 | 25 October 1978 | ask+
    1960s | the 60s ; 1960's ; the sixties | accept
    1960s | 1970s | reject
    19th century | the nineteenth century | accept
    19th century | 18th century | reject
    March | May | reject
""")
def test_years_and_dates_have_no_tolerance(answer, given, allowed, question):
    assert outcome(answer, given, FAMILY, question=question) in allowed


@cases("""
    81 | seksen bir ; seksenbir ; 81 tane ; 81'dir ; seksen birdir ; eighty-one | accept
    81 | 81 il | accept | Kaç il vardır?
    81 | on sekiz ; 81 değil ; 80 ya da 81 | reject
    1000 | bin ; 1.000 | accept | Kaç metredir?
    1.500 | bin beş yüz ; 1500 | accept
    1.500 | 1,5 | reject
    2,5 | iki buçuk ; 2.5 ; iki virgül beş | accept
    1/3 | üçte bir | accept
    %50 | yüzde elli ; 50 | accept
    -273 | eksi 273 | accept
    5137 metre | 5.137 m ; 5137 metredir | accept
    1923 | bin dokuz yüz yirmi üç ; 1923'te ; 1923 yılında ; 1923te | accept
    MÖ 753 | M.Ö. 753 ; milattan önce 753 ; 753 BC ; İÖ 753 | accept
    MÖ 753 | MS 753 | reject
    29 Ekim 1923 | 29.10.1923 ; 29/10/1923 ; 29 ekim 1923'te ; yirmi dokuz Ekim 1923 | accept
    23 Nisan | 23 Nisan'da ; 23 nisanda | accept
    1 Mayıs 1923 | 5/1/1923 | reject
    15. yüzyıl | on beşinci yüzyıl ; XV. yüzyıl ; 15. yy | accept
    1980'ler | 80'ler ; 1980'li yıllar | accept
""")
def test_in_turkish(answer, given, allowed, question):
    assert outcome(answer, given, STRICT, question=question, language="tr") in allowed


@cases("""
    200 | 220 ; 180 ; two hundred and ten | accept
    200 | 221 ; 179 | reject
    1500 | 1450 | accept | How many metres is the race?
    1500 | 1450 | reject | When was it?
    8849 m | 9 km ; 29000 feet | accept
    Apollo 11 | Apollo 12 | reject
""")
def test_the_tolerance(answer, given, allowed, question):
    assert outcome(answer, given, FAMILY, question=question) in allowed


def test_the_editors_kind_says_whether_a_number_is_a_year():
    assert outcome("1500", "1450", FAMILY, kind="number") == "accept"
    assert outcome("476", "470", FAMILY, kind="year") == "reject"


def test_a_wrong_option_is_wrong_within_the_tolerance_too():
    assert outcome("20", "twenty-one", FAMILY, distractors=("21",)) == "reject"


@given(st.integers(0, 10**7), st.sampled_from(["en", "tr"]))
def test_any_number_in_words_is_that_number_and_not_the_next(number, language):
    spelt = engine(language).format_number(number).text
    key = {"kind": "number", "language": language}
    assert outcome(str(number), spelt, STRICT, **key) == "accept"
    assert outcome(str(number + 1), spelt, STRICT, **key) == "reject"
