"""Cuts WenQuanYi Micro Hei down to the characters that figures carry.

Needs Debian's fonts-wqy-microhei and python3-fonttools:  python3 cut.py [wqy-microhei.ttc]
"""

import pathlib
import sys

from fontTools import subset
from fontTools.ttLib import TTFont

BLOCKS = [
    (0x0020, 0x024F),  # Latin
    (0x02B0, 0x045F),  # accents, Greek, Cyrillic
    (0x1EA0, 0x1EF9),  # Vietnamese
    (0x2000, 0x22FF),  # punctuation, letter-like signs, arrows, mathematics
    (0x25A0, 0x25FF),  # shapes
    (0x2713, 0x2713),  # tick
    (0x3000, 0x303F),  # Chinese punctuation
]


def gb2312():
    for row in range(0xA1, 0xF8):
        for cell in range(0xA1, 0xFF):
            yield from map(ord, bytes([row, cell]).decode("gb2312", "ignore"))


source = sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
font = TTFont(source, fontNumber=0, recalcTimestamp=False)
options = subset.Options(hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True)
options.drop_tables += ["GSUB", "GPOS", "GDEF", "vhea", "vmtx", "FFTM"]
cutter = subset.Subsetter(options)
cutter.populate(unicodes={*gb2312(), *(c for low, high in BLOCKS for c in range(low, high + 1))})
cutter.subset(font)
font.save(pathlib.Path(__file__).with_name("microhei-subset.ttf"))
