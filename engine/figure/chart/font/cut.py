"""Cuts WenQuanYi Micro Hei down to the characters that figures carry, and mends its faulty glyphs.

Needs Debian's fonts-wqy-microhei, python3-fonttools and unicode-data:  python3 cut.py [/usr/share]
"""

import bz2
import pathlib
import sys
import unicodedata

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

BLOCKS = [
    (0x0020, 0x024F),  # Latin
    (0x02B0, 0x045F),  # accents, Greek, Cyrillic
    (0x1EA0, 0x1EF9),  # Vietnamese
    (0x2000, 0x23FF),  # punctuation, letter-like signs, arrows, mathematics
    (0x25A0, 0x27BF),  # shapes, ticks and crosses
    (0x3000, 0x303F),  # Chinese punctuation
]

share = pathlib.Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share")
font = TTFont(share / "fonts/truetype/wqy/wqy-microhei.ttc", fontNumber=0, recalcTimestamp=False)
glyphs, metrics, names = font["glyf"], font["hmtx"], dict(font.getBestCmap())


def encoded(encoding, first, last):
    for code in range(first, last + 1):
        text = code.to_bytes(2, "big").decode(encoding, "ignore")
        if len(text) == 1:
            yield ord(text)


def standard_han():
    """GB/T 12345, which is GB2312 in traditional forms, and levels 1 and 2 of 通用规范汉字表."""
    with bz2.open(share / "unicode/Unihan_OtherMappings.txt.bz2", "rt", encoding="utf-8") as lines:
        for code, field, value in (line.split("\t") for line in lines if line.startswith("U+")):
            if field == "kGB1" or field == "kTGH" and int(value.split(":")[1]) <= 6500:
                yield int(code[2:], 16)


def compose(character, advance, *parts):
    """Gives a character a new glyph, made of (glyph, x, y) parts."""
    pen, name = TTGlyphPen(glyphs), f"made{ord(character):04X}"
    for part, x, y in parts:
        pen.addComponent(part, (1, 0, 0, 1, x, y))
    glyphs[name] = pen.glyph()
    glyphs[name].recalcBounds(glyphs)
    metrics[name], names[ord(character)] = (advance, glyphs[name].xMin), name


def name_of(character):
    return names[ord(character)]


def middle(name):
    return (glyphs[name].xMin + glyphs[name].xMax) // 2


def mend():
    # These fractions lack a digit.
    for fraction, digit, x, y in [("½", "²", 830, -585), ("¾", "³", 0, 0), ("⅜", "³", 0, 0)]:
        compose(fraction, metrics[name_of(fraction)][0], (name_of(fraction), 0, 0), (name_of(digit), x, y))
    # These vowels of pinyin are blank.
    for vowel, base, accent in zip("ǎǐǒǔǖǘǚǜ", "aıouüüüü", "ˇˇˇˇˉ´ˇ`"):
        letter, mark = name_of(base), name_of(accent)
        compose(vowel, metrics[letter][0], (letter, 0, 0), (mark, middle(letter) - middle(mark), 300 * (base == "ü")))
    for blank, twin in zip("∼ˊˋ‾", "~´`¯"):
        names[ord(blank)] = name_of(twin)
    # The hat, bar and dot of x̂, x̄ and ẋ go over the letter before them.
    for combining, accent in zip("\u0302\u0304\u0307", "ˆˉ˙"):
        compose(combining, 0, (name_of(accent), -540 - middle(name_of(accent)), 0))
    # Quotation marks and the ellipsis are as wide as a Chinese character, which tears an English word apart.
    for quote in "‘’“”":
        glyph = glyphs[name_of(quote)]
        compose(quote, glyph.xMax - glyph.xMin + 140, (name_of(quote), 70 - glyph.xMin, 0))
    compose("…", 1500, *((name_of("."), x, 0) for x in (0, 475, 950)))
    # Without their blank glyphs, ℃, Ⅴ and the like are spelt out.
    for code, name in list(names.items()):
        if not glyphs[name].getCoordinates(glyphs)[0] and unicodedata.category(chr(code)) != "Zs":
            del names[code]


for table in ["GSUB", "GPOS", "GDEF", "vhea", "vmtx", "FFTM"]:
    if table in font:
        del font[table]
mend()
font.setGlyphOrder(glyphs.glyphOrder)
for table in font["cmap"].tables:
    if table.isUnicode():
        table.cmap = {code: name for code, name in names.items() if code <= 0xFFFF}

cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True))
cutter.populate(
    unicodes={
        *encoded("gb2312", 0xA1A1, 0xF7FE),
        *encoded("big5", 0xA140, 0xC67E),  # its signs and its 5,401 common characters
        *standard_han(),
        *map(ord, "裏綫爲説峯羣衞麪啓牀"),  # Hong Kong's forms
        *(code for low, high in BLOCKS for code in range(low, high + 1)),
    }
)
cutter.subset(font)
font.save(pathlib.Path(__file__).with_name("microhei-subset.ttf"))
