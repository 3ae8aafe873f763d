import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubrique_ingest.wikipedia.dumps import wikitext
from rubrique_ingest.wikipedia.dumps.site import CATEGORY, FILE, Site


def site(language="fr"):
    french = Site()
    french.set_language(language)
    french.add_namespace("Catégorie", CATEGORY)
    french.add_namespace("Fichier", FILE)
    french.add_namespace("Aide", 12)
    return french


def plain(source):
    return " ".join(wikitext.plain_text(wikitext.without_inert(source), site()).split())


def links(source, language="fr"):
    return wikitext.links(wikitext.without_inert(source), "Hibou", site(language))


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("'''Owls''' are ''[[bird]]s'' of [[Predation|prey]].", "Owls are birds of prey."),
        ("a {{box|x={{b|{{{1}}}}}|y='''z}} b", "a b"),
        ("a\n{| class=x\n|-\n| {{c}} || d\n|}\nb", "a b"),
        ("a\n{{table start}}\n|-\n! head\n| cell\n|}\nb", "a b"),
        ('a<ref name="x">note {{cite}}</ref> b<ref name=x/> c<REF>n</REF>', "a b c"),
        ("a [[Fichier:x.jpg|thumb|a [[link|caption]] [http://x y]]] b", "a b"),
        ("a [[Изображение:x.PNG|мини|подпись]] b", "a b"),
        ("a [[Catégorie:X|key]] [[category:Y]] [[de:Eule]] [[zh-min-nan:Z]] b", "a b"),
        ("[[:Catégorie:Owls]] [[:de:Eule|owl]] [[wikt:hoot]] [[Aide:Links]]", "Owls owl hoot Links"),
        ("[[Star Wars: A New Hope]]", "Star Wars: A New Hope"),
        ("[https://x.org/a?b=c the site] [//x.org] https://x.org/y end", "the site end"),
        ("== Head ==\n* one\n## two\n----\n= Top =\n__NOTOC__", "Head one two Top"),
        ("H<sub>2</sub>O<br/>ice <div class='x'>box</div>", "H2O ice box"),
        ("a <!-- {{ [[ --> b <math>\\frac{{</math> c <!-- open", "a b c"),
        ("<gallery>\nx.jpg|cap\n</gallery>caf&eacute;&nbsp;&amp; 1 < 2", "café & 1 < 2"),
        pytest.param(f"a &#{'9' * 5000}; [[de:&#{'9' * 5000};]]", "a \ufffd", id="endless number"),
        ("-{zh-cn:计算机;zh-tw:電腦}- -{x}-", "计算机 x"),
        ("open {{ template [[and link, then prose", "open template and link, then prose"),
    ],
)
def test_markup_goes_and_prose_stays(source, text):
    assert plain(source) == text


@pytest.mark.parametrize(
    ("source", "categories"),
    [
        (
            "[[Catégorie:Owls]] [[ CATEGORY : night_birds |key\n{{x}}]] [[Category:Owls]]",
            ("Owls", "Night birds"),
        ),
        ("[[:Category:A]] <!-- [[Category:B]] --> <nowiki>[[Category:C]]</nowiki>", ()),
        ("<includeonly>[[Category:A]]</includeonly><noinclude>[[Category:B]]</noinclude>", ("B",)),
        ("<ref>[[Category:A]]</ref>{{box|[[Category:B]]}}", ("A", "B")),
        ("[[Category:{{PAGENAME}}]] [[Category:{{other}}]] [[Category:]]", ("Hibou",)),
        ("[[Category:caf%C3%A9&amp;the\u0301\u200e#part]]", ("Café&thé",)),
        ("[[Category:A: b]] [[Category:ßx]] [[Category:ǆx]] [[Category:აბ]]", ("A: b", "ßx", "ǅx", "აბ")),
    ],
)
def test_category_links(source, categories):
    assert links(source).categories == categories


def test_a_language_has_its_own_aliases_and_capitals():
    assert links("[[kat:iran]]", "tr").categories == ("İran",)
    assert links("[[カテゴリ:鳥]]", "ja").categories == ("鳥",)


def test_the_first_link_to_a_language_wins():
    found = links("[[de:Kategorie:Eulen]] [[DE:Other]] [[:es:Búho]] [[wikt:owl]]")
    assert found.languages == {"de": "Kategorie:Eulen"}


def test_the_hidden_flag_is_case_sensitive():
    flags = [links(source).is_hidden for source in ("__HIDDENCAT__", "__CATCACHEE__", "__hiddencat__")]
    assert flags == [True, True, False]


PIECES = ["{{", "}}", "{|", "|}", "[[", "]]", "[", "]", "|", ":", "<ref>", "</ref>", "<!--", "-->", "''"]
PIECES += ["==", "\n", "-{", "}-", "<b", "<", ">", "Category:", "x"]


@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_prose_before_broken_markup_survives(pieces):
    assert plain("Owls hunt. " + " ".join(pieces)).startswith("Owls hunt.")


@pytest.mark.parametrize(
    "opener", ["{{", "{|", "[[", "[[a:", "[[a:b|", "<ref>", "<ref ", "<pre>", "[//a ", "-{"]
)
def test_a_page_of_unclosed_markup_is_read(opener):
    # Work that grew with the square of the length would not end.
    assert plain(f"{opener} a " * 200_000 + "\n\nend").endswith("end")
