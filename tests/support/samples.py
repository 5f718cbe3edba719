"""A small file of each text format, with its traps. All are made up."""

GIFT = r"""// a comment
$CATEGORY: $course$/top/Quiz/History
::r1:: Which river crosses Cairo? {=Nile#Yes ~Congo ~Niger ####It flows <b>north</b>.}

// [tag:rivers]
[html]The {=%100%Danube =%100%*donau* =%0%Rhine =%0%*} passes <i>through</i> Vienna\: 2 \= 2.

Lakes? {#6..8}
Bats fly.{T}

Pick {

  ~%100%Lyon ~%50%Nice
}

Tell us. {}

Match {=a -> 1 =b -> 2}

Open {=a
"""
AIKEN = """J. Verne wrote what,
in 1870?
A) Emma
B. Twenty Thousand
Leagues
ANSWER: B
2. Hangisi metal?
a) Cıva
b) Su
Cevap: a
No answer line?
A) x
B) y
Too far?
A) x
B) y
ANSWER: D
"""
MOODLE_XML = """<?xml version="1.0"?>
<quiz>
 <question type="category"><category><text>$course$/top/Tarih/A//B</text></category></question>
 <question type="shortanswer"><name><text>t1</text></name>
  <questiontext><text><![CDATA[<p>Hitit</p><p>&lt;başkenti&gt;?</p>]]></text></questiontext>
  <answer fraction="100"><text>Hattuşa</text><feedback><text>Evet</text></feedback></answer>
  <answer><text>Ankara</text></answer><tags><tag><text>eski</text></tag></tags>
 </question>
 <question type="truefalse">
  <questiontext><text>10&lt;sup&gt;2&lt;/sup&gt; is 102</text></questiontext>
  <answer><text>Doğru</text></answer><answer fraction="100"><text>Yanlış</text></answer></question>
 <question type="numerical"><questiontext><text>Pi?</text></questiontext>
  <answer><text>3.14</text><fraction>1</fraction><tolerance>0.01</tolerance></answer>
 </question>
 <question type="essay"><questiontext><text>Why?</text></questiontext></question>
</quiz>
"""
ANKI = """#separator:Semicolon
#html:true
#guid column:1
#deck column:2
#tags column:5
x1;Quiz::Science;Red planet?;"<b>Mars</b>&nbsp;";easy planets
# a comment
x2;Quiz;"Two
lines?";"Two lines?<hr id=""answer"">Yes";
x3;Quiz;{{c1::Venus::planet}} is hot;Very;
x4;Quiz;<img src=a.png>;Peru;
"""
RED_YAML = """AUTHOR: Ayla
DESCRIPTION: Odds and ends
CONFIG:
  max_score: 5
Is it so?:
- No
- 007
"Finish it: salt and …":
- 1:30
Is it so?: [1.10]
Which series?:
- Star Trek: Voyager
Nothing?:
"""
OPENTRIVIAQA = """
#Q Which bird,
A flightless one?
^ Kiwi
A Robin
B Kiwi

#Q Lost?
A Yes
"""
IRC = """Geography: The capital of Peru is*Lima
Who stars in M*A*S*H*Alan Alda*Alda
What is 2*3?*six
A line that lost it
Hint: he said &quot;no&quot;*Dr. No
"""
MOXQUIZZ = """#  Question: A sample?
#  Answer: No

Category: Music
Question: Who wrote: the Moonlight Sonata?
Answer: Ludwig van #Beethoven#
Regexp: (b+)+$
Level: baby
Tip: B...

Question: Sharp language?
Answer: C#
Author: Ayla
"""
TRIVIA_API = """[
 {"category": "film_and_tv", "question": {"text": "R&amp;B?"}, "correctAnswer": "Yes",
  "incorrectAnswers": ["No"], "tags": ["music"], "type": "text_choice", "difficulty": "easy"},
 {"category": "Sport & Leisure", "question": "Old?", "correctAnswer": "Yes"},
 {"question": {"text": "Which flag?"}, "correctAnswer": [{"url": "x"}], "type": "image_choice"}]
"""
DOCUMENT = """Friday quiz

Round 1: Geography
1. What is the capital
of Peru?
2) Which is a river?
a) Nile
b) Alps

Round 2: Music
1. Who sang "Hello"?

Answers
Round 1
1. Lima
2. a
Round 2
1. Adele
"""
SAMPLES = {
    "gift": GIFT,
    "aiken": AIKEN,
    "moodle-xml": MOODLE_XML,
    "anki": ANKI,
    "red-yaml": RED_YAML,
    "opentriviaqa": OPENTRIVIAQA,
    "irc": IRC,
    "moxquizz": MOXQUIZZ,
    "trivia-api": TRIVIA_API,
    "text": DOCUMENT,
    "csv": 'Soru;A;B;Cevap;Renk\n"Ne, ""ki""?";x;y;B;Sarı\nKim?;1;2;A;\n',
    "json": '{"format": "dilim", "questions": [{"text": "A?", "answer": 1, "tags": ["x"]}]}',
    "opentdb": '{"results": [{"question": "A%20b?", "correct_answer": "c"}]}',
}
