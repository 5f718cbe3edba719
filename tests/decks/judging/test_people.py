from tests.support.judging import STRICT, cases, outcome


@cases("""
    Albert Einstein | A. Einstein ; Einstein, Albert ; Dr Albert Einstein ; Einstien | accept
    Albert Einstein | I think it's Einstein ; it was Albert Einstein ; Professor Einstein | accept
    Albert Einstein | Frank Einstein ; B. Einstein ; Albert Camus | reject
    Albert Einstein | Albert ; Newton Einstein ; Einstein or Bohr ; Einstein Bohr Newton | no
    Albert Einstein | Bohr, Einstein ; Einstein Bohr ; Einstein / Bohr ; not Einstein | no
    Einstein | Albert Einstein | ask+
    Einstein | Bohr, Einstein ; Bohr Planck Curie Einstein | no
    John F. Kennedy | John Kennedy ; John Fitzgerald Kennedy ; JFK ; President Kennedy | accept
    John F. Kennedy | Robert Kennedy ; Robert F. Kennedy ; John Q. Kennedy | no
    John Ronald Reuel Tolkien | J. R. R. Tolkien ; JRR Tolkien ; John Tolkien | accept
    J. K. Rowling | Joanne Rowling ; JK Rowling ; Rowling ; JK Rowlng | accept
    John Adams | John Quincy Adams | ask+
    George H. W. Bush | George W. Bush | ask-
    Bill Clinton | William Clinton | ask+
    Bill Clinton | Hillary Clinton | reject
    Jane Austen | John Austen | reject
    Julia Roberts | Julian Roberts | ask+
    Marie Curie | Mario Curie ; Pierre Curie | no
    Vincent van Gogh | Gogh ; vangogh ; Vincent Gogh | accept
    Leonardo da Vinci | da Vinci ; Davinci | accept
    Martin Luther King Jr. | Martin Luther King Sr. ; Martin Luther | no
    Martin Luther King | Martin Luther | no
    Kathryn Bigelow | Catherine Bigelow | ask-
    Sir Isaac Newton | Isaac Newton ; Newton | accept
    Claude Monet | Manet ; Édouard Manet | no
    Henry VIII | Henry the Eighth ; Henry 8 ; King Henry VIII ; Henry the 8th | accept
    Henry VIII | Henry VII ; Henry the Seventh ; Edward VIII | reject
    Henry VIII | Henry ; VIII | no
    Elizabeth I | Queen Elizabeth the First ; Elizabeth 1 | accept
    Elizabeth I | Elizabeth II | reject
    Joan of Arc | Arc | no
    Alexander the Great | Great ; the Great ; Peter the Great | no
    Mr Bean | Mrs Bean | no
    Mr Bean | Mister Bean ; MrBean | accept
    Stephen King | King | accept
""")
def test_names(answer, given, allowed, question):
    assert outcome(answer, given, kind="person") in allowed
    assert outcome(answer, given, question="Who was it?") in allowed


@cases("""
    II. Mehmed | 2. Mehmed ; İkinci Mehmet ; Sultan II. Mehmet ; Mehmed II ; 2. Mehmet'tir | accept
    II. Mehmed | III. Mehmed ; 1. Mehmet ; II. Murad ; I. Mehmed | reject
    I. Murat | Birinci Murat ; 1. Murad | accept
    Orhan Pamuk | Pamuk'tur ; bence Orhan Pamuk ; O. Pamuk ; orhan pamuktur | accept
    Mustafa Kemal Atatürk | Atatürk ; M. Kemal Atatürk ; Gazi Mustafa Kemal Atatürk | accept
    Osman Hamdi Bey | Osman Hamdi | accept
    Fatih Sultan Mehmet | Fatih Sultan Mehmed | accept
    Fatih Sultan Mehmet | Mehmet ; Yavuz Sultan Selim | no
    Yaşar Kemal | Orhan Kemal ; Namık Kemal | reject
    Ahmet Hamdi Tanpınar | Mehmet Tanpınar | no
""")
def test_names_in_turkish(answer, given, allowed, question):
    assert outcome(answer, given, question="Kimdir?", language="tr") in allowed


@cases("""
    Albert Einstein | Einstein ; Dr Einstein ; A. Einstein ; Albert Einstien | reject
    John F. Kennedy | John Kennedy ; President John F Kennedy | accept
""")
def test_where_the_whole_name_is_needed(answer, given, allowed, question):
    assert outcome(answer, given, STRICT, kind="person") in allowed


def test_a_team_or_a_place_has_no_surname():
    assert outcome("Manchester United", "United", question="Who won the cup?") != "accept"
    assert outcome("South Africa", "Africa", question="Who won the cup?") == "reject"
    assert outcome("Pink Floyd", "Floyd", question="Who is the band?") != "accept"


def test_a_surname_that_the_question_gives_away_shows_nothing():
    assert outcome("Pierre Curie", "Curie", question="Who married Marie Curie?") == "reject"


def test_a_wrong_number_outweighs_a_variant_without_one():
    assert outcome("Henry VIII", "Henry VII", accept=("King Henry",), kind="person") == "reject"
