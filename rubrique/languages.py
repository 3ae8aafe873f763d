"""The codes and names of Wikipedia's language editions. Dumps do not list them."""

from rubrique.lucene.jvm import java

_EDITIONS = """
aa ab ace ady af ak als alt am ami an ang ann anp ar arc ary arz as ast atj av avk awa ay az azb ba ban bar
bat-smg bbc bcl bdr be be-tarask bew bg bh bi bjn blk bm bn bo bpy br bs btm bug bxr ca cbk-zam cdo ce ceb
ch cho chr chy ckb co cr crh cs csb cu cv cy da dag de dga din diq dsb dtp dty dv dz ee el eml en eo es et
eu ext fa fat ff fi fiu-vro fj fo fon fr frp frr fur fy ga gag gan gcr gd gl glk gn gom gor got gpe gu guc
gur guw gv ha hak haw he hi hif ho hr hsb ht hu hy hyw hz ia iba id ie ig igl ii ik ilo inh io is it iu ja
jam jbo jv ka kaa kab kai kaj kbd kbp kcg kg kge ki kj kk kl km kn knc ko koi kr krc ks ksh ku kus kv kw ky
la lad lb lbe lez lfn lg li lij lld lmo ln lo lrc lt ltg lv mad mai map-bms mdf mg mh mhr mi min mk ml mn
mni mnw mo mos mr mrj ms mt mus mwl my myv mzn na nah nap nds nds-nl ne new ng nia nl nn no nov nqo nr nrm
nso nup nv ny oc olo om or os pa pag pam pap pcd pcm pdc pfl pi pih pl pms pnb pnt ppl ps pt pwn qu rki rm
rmy rn ro roa-rup roa-tara rsk ru rue rw sa sah sat sc scn sco sd se sg sh shi shn si simple sk skr sl sm
smn sn so sq sr srn ss st stq su sv sw syl szl szy ta tay tcy tdd te tet tg th ti tig tk tl tly tn to tok
tpi tr trv ts tt tum tw ty tyv udm ug uk ur uz ve vec vep vi vls vo wa war wo wuu xal xh xmf yi yo za zea
zgh zh zh-classical zh-min-nan zh-yue zu
"""
EDITIONS = frozenset(_EDITIONS.split())

# Standard codes and former names, which links use beside the subdomain.
ALIASES = {
    "be-x-old": "be-tarask", "bho": "bh", "cbk": "cbk-zam", "cz": "cs", "dk": "da", "egl": "eml",
    "fil": "tl", "gsw": "als", "jp": "ja", "lzh": "zh-classical", "minnan": "zh-min-nan",
    "nan": "zh-min-nan", "nb": "no", "nrf": "nrm", "rup": "roa-rup", "sgs": "bat-smg", "tokipona": "tok",
    "vro": "fiu-vro", "yue": "zh-yue", "zh-cfr": "zh-min-nan", "zh-cn": "zh", "zh-tw": "zh",
}  # fmt: skip


def tidy_code(code: str) -> str:
    return code.strip().lower().replace("_", "-")


def edition(code: str) -> str | None:
    """The subdomain of the Wikipedia that a code means exactly, if there is one."""
    code = tidy_code(code)
    return code if code in EDITIONS else ALIASES.get(code)


def nearest_edition(code: str) -> str | None:
    """As `edition`, but a locale such as pt-BR stands for its language."""
    return edition(code) or edition(tidy_code(code).partition("-")[0])


# Subdomains that are no standard code, or are the code of another language.
_WIKIPEDIA_NAMES = {
    "als": "Alemannic", "bat-smg": "Samogitian", "be-tarask": "Belarusian (Taraškievica)", "bh": "Bhojpuri",
    "cbk-zam": "Chavacano", "eml": "Emilian-Romagnol", "fiu-vro": "Võro", "lld": "Ladin",
    "map-bms": "Banyumasan", "nds-nl": "Dutch Low Saxon", "nrm": "Norman", "roa-rup": "Aromanian",
    "roa-tara": "Tarantino", "simple": "Simple English", "zh-classical": "Classical Chinese",
    "zh-min-nan": "Min Nan", "zh-yue": "Cantonese",
}  # fmt: skip


def language_name(code: str) -> str:
    """In English, or else the code itself."""
    locale = java("java.util.Locale")
    return _WIKIPEDIA_NAMES.get(code) or str(locale.forLanguageTag(code).getDisplayLanguage(locale.ENGLISH))
