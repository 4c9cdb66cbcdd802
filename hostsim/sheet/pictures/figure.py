"""A posable Georgian man or woman.

A figure has its own frame: it faces right, its feet are at (0, 0), its hips at (0, -48), its
shoulders at y = -77 and the top of its head near y = -100. Draw it, and whatever it holds, within
`with pen.at(x, ground, scale=0.55, flip=...)`. Hands and feet are given in that frame.
"""

import math
from dataclasses import dataclass
from typing import Literal

from hostsim.drawing.engraver import Pen
from hostsim.drawing.palette import (
    BLACK,
    BLUE,
    BROWN,
    RED,
    ROSE,
    SKIN,
    STRAW,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from hostsim.drawing.paths import Point, between, limb, oval, smooth

Joints = tuple[Point, Point]
Hat = Literal["none", "tricorn", "round", "bonnet", "cap"]


@dataclass(frozen=True)
class Figure:
    gown: bool = False
    coat: Colour = BLUE  # or the gown
    trim: Colour = YELLOW  # waistcoat and cuffs, or sash
    breeches: Colour = STRAW
    hair: Colour = BROWN
    hat: Hat = "none"
    hip: Point = (0, -48)  # lower it to sit or kneel
    lean: float = 0  # degrees forwards, from the hip
    nod: float = 0  # degrees forwards, from the neck
    near_arm: Joints = ((-9, -61), (-3, -48))  # elbow, hand
    far_arm: Joints = ((11, -62), (20, -54))
    near_leg: Joints = ((-3, -26), (-7, 0))  # knee, heel
    far_leg: Joints = ((6, -26), (6, 0))

    def draw(self, pen: Pen) -> None:
        self._arm(pen, self._on_body(4, -27), self.far_arm)
        if self.gown:
            self._skirt(pen)
        else:
            with pen.at(*self.hip, turn=self.lean):
                pen.shape("M-8 -12 Q-15 4 -17 20 Q-4 24 11 19 Q10 2 7 -12 Z", self.coat, shade=9)
            self._leg(pen, 3, self.far_leg)
            self._leg(pen, -2, self.near_leg)
        with pen.at(*self.hip, turn=self.lean):
            pen.shape("M-2.5 -38 h5.5 v9 h-6 Z", SKIN, shade=0, weight=0.3)
            (self._bodice if self.gown else self._coat)(pen)
            with pen.at(1, -42, turn=self.nod):
                head(pen, self.hair, self.hat, self.gown)
        self._arm(pen, self._on_body(-5, -27), self.near_arm)

    def _on_body(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.lean)), math.sin(math.radians(self.lean))
        return self.hip[0] + x * cos - y * sin, self.hip[1] + x * sin + y * cos

    def _arm(self, pen: Pen, shoulder: Point, joints: Joints) -> None:
        elbow, hand = joints
        wrist = between(elbow, hand, 0.8)
        turn = math.degrees(math.atan2(hand[1] - elbow[1], hand[0] - elbow[0]))
        with pen.at(*hand, turn=turn):
            fingers = "M-4 -1.5 L-1 -2 L1 -3.6 L1.6 -1.6 Q5 -1 4 1 Q1 3 -4 1.5 Z"
            pen.shape(fingers, SKIN, shade=0, weight=0.28)
        if self.gown:
            pen.shape(limb([shoulder, elbow, wrist], [5, 4.4, 2.8]), SKIN, shade=0.6, weight=0.3)
            puff = [shoulder, between(shoulder, elbow, 0.3), between(shoulder, elbow, 0.6)]
            pen.shape(limb(puff, [5.5, 8, 6]), self.coat, shade=1, weight=0.3)
        else:
            sleeve = [
                shoulder,
                between(shoulder, elbow, 0.3),
                elbow,
                between(elbow, hand, 0.3),
                wrist,
            ]
            pen.shape(limb(sleeve, [5, 7.8, 6.2, 6.2, 4.6]), self.coat, shade=1.2, weight=0.34)
            with pen.at(*wrist, turn=turn):
                pen.shape(
                    "M-1 -2 L2 -3 L1.2 -1 L2.2 .6 L1.2 1.6 L1.8 3.4 L-1 2 Z", shade=0, weight=0.22
                )
                pen.shape("M-5 -3.4 L0 -2.7 V2.7 L-6 4.2 Q-4.6 0 -5 -3.4 Z", self.trim, 0.6, 0.3)
            _creases(pen, elbow, turn)

    def _leg(self, pen: Pen, offset: float, joints: Joints) -> None:
        knee, heel = joints
        hip = self.hip[0] + offset, self.hip[1]
        shin = [knee, between(knee, heel, 0.35), between(knee, heel, 0.72)]
        pen.shape(limb([*shin, between(knee, heel, 0.92)], [5, 6.8, 3.5, 3]), WHITE, shade=1)
        turn = math.degrees(math.atan2(knee[0] - heel[0], heel[1] - knee[1]))
        with pen.at(*heel, turn=turn if heel[1] < -2 else 0):
            shoe = "M-2.2 -4 Q0 -3 1.8 -5 Q4 -2 8.4 -.9 Q9.4 .4 7 .4 "
            shoe += "H3 L.4 -.7 V.4 H-2.2 Q-3 -2 -2.2 -4 Z"
            pen.shape(shoe, BLACK, shade=0, weight=0.3)
        thigh = [hip, between(hip, knee, 0.5), knee, between(knee, heel, 0.12)]
        pen.shape(limb(thigh, [11, 9.6, 6.8, 6]), self.breeches, shade=1.8)
        _creases(pen, between(hip, knee, 0.9), turn + 90)

    def _coat(self, pen: Pen) -> None:
        pen.shape("M-4 -32 L6 -31 Q11 -18 9.5 2 L5 0 L0 3 L-5 0 Z", self.trim, shade=1)
        pen.solid(" ".join(oval(6.2, y, 0.7) for y in (-19, -14, -9, -4)))
        coat = (
            "M-3 -34 Q-10 -31 -9.6 -23 Q-9 -15 -6.6 -9 C-12 -2 -14 10 -19 19 Q-16 22 -13.6 20.4 "
            "Q-11 23.4 -8 21.6 Q-5 23 -3 21 C0 10 3 -2 4 -14 Q4 -26 0 -33 Z"
        )
        pen.shape(coat, self.coat, shade=1.4)
        pen.line("M-6.6 -8 Q-11 6 -13.6 20.4 M-5.6 -3 Q-8 10 -8 21.6", 0.55)
        if pen.pixel < 1:
            pen.shape("M-6 1 L.6 1.6 L0 4.6 L-3 5.4 L-6.4 4 Z", self.coat, shade=0, weight=0.26)
        pen.shape("M-2 -35 L5 -34.5 Q9 -29 6.5 -23 Q2 -27 -2 -32 Z", WHITE, shade=0, weight=0.28)

    def _skirt(self, pen: Pen) -> None:
        knees = sorted((self.near_leg[0], self.far_leg[0]))
        heels = sorted((self.near_leg[1], self.far_leg[1]))
        for x, y in heels:
            pen.shape(f"M{x + 2} {y - 3} q6 0 9 3 h-9 Z", BLACK, shade=0, weight=0.3)
        back = min(heels[0][0] - 13, self.hip[0] - 15), heels[0][1] - 1
        front = heels[1][0] + 9, heels[1][1] - 3
        waist = self._on_body(-6, -17), self._on_body(7, -17)
        knee = knees[1][0] + 7, knees[1][1] - 1
        hem = (back[0] + front[0]) / 2, max(back[1], front[1]) + 0.5
        seat = self.hip[0] - 11, self.hip[1] + 2
        edge = [waist[0], waist[0], seat, back, back, hem, front, front, knee]
        skirt = smooth([*edge, self._on_body(9, -3), waist[1], waist[1]])
        pen.shape(skirt, self.coat, shade=2.6, angle=75)
        with pen.inside(skirt):
            for t in (0.15, 0.36, 0.56, 0.76):
                fold = [between(*waist, t), between(seat, knee, t), between(back, front, t)]
                pen.line(smooth(fold, closed=False), 0.45)
                if pen.pixel < 1:
                    trough = smooth([fold[0], *fold, fold[2], between(back, front, t + 0.08)])
                    pen.hatch(trough, angle=25, gap=0.7, weight=0.2)

    def _bodice(self, pen: Pen) -> None:
        pen.shape("M-3 -33 Q-9 -30 -8 -25 L-6 -16 H7 Q11 -23 6 -30 L3 -33 Z", self.coat, shade=1)
        pen.shape("M-3.4 -33 L3 -33.4 L7 -28 Q2 -24 -5 -31 Z", SKIN, shade=0, weight=0.25)
        pen.shape("M-6 -17 Q-13 -10 -13 2 L-10 0 Q-9 -9 -5 -15 Z", self.trim, shade=0, weight=0.28)
        pen.shape("M-6.6 -19 H8 L7.6 -15 H-6.6 Z", self.trim, shade=0, weight=0.28)


def head(pen: Pen, hair: Colour = BROWN, hat: Hat = "none", woman: bool = False) -> None:
    """A head in profile, about 16 units high, centred on the origin and facing right."""
    face = (
        "M-5 -4 Q-1 -10 4.4 -6 Q5.8 -4 5.4 -1.6 L7.2 1.8 Q7 2.5 5.7 2.6 L6 4 L5.2 4.6 L5.5 5.3 "
        "L5 5.9 Q5.4 8 3 7.7 Q-3 6.6 -5 2 Z"
    )
    pen.shape(face, SKIN, shade=0, weight=0.28)
    pen.solid(oval(1.8, 2.6, 1.9, 1.5), mix(SKIN, ROSE, 0.45))
    pen.solid(oval(3.5, -0.7, 0.5, 0.55))
    pen.line("M1.6 -2.4 q1.6 -.9 3.2 -.1 M2 -.8 q1.2 -.8 2.3 -.3 M3.6 4.6 h1.8", 0.28)
    if woman:
        pen.shape(oval(-7, -5.5, 3.6), hair, shade=0.8, weight=0.28)
    else:
        pen.shape("M-6 2 Q-11 6 -9.6 12 Q-6 9 -4.6 4 Z", hair, shade=0, weight=0.28)
    locks = "M5 -6 Q1 -11 -4.6 -8 Q-9.4 -4 -6.6 3.4 Q-4 6.4 -1.8 3.6 Q-2.6 1 -.6 -1 Q0 -5 5 -6 Z"
    pen.shape(locks, hair, shade=0, weight=0.28)
    pen.line("M2 -7.2 Q-4 -6 -5.6 0 M-1 -4 Q-4 -1 -3.8 3", 0.24)
    if hat == "tricorn":
        pen.shape("M-6 -8 Q-1 -17 6 -8 Z", BLACK, shade=0)
        brim = "M-12 -5 Q-9 -9 -6 -13 Q0 -8 6 -11.5 Q9 -8 12 -6 Q0 -3.6 -12 -5 Z"
        pen.shape(brim, BLACK, shade=0)
        pen.line("M-10.6 -5.6 L-6 -11.8 Q0 -7 6 -10.4 L10.6 -6.4", 0.5, YELLOW)
    elif hat == "round":
        pen.shape("M-6 -6 L-5.6 -15 Q0 -16.4 5 -15 L5.4 -6 Z", BLACK, shade=0)
        pen.shape("M-11 -5 Q0 -9.6 11 -6.6 Q0 -4 -11 -5 Z", BLACK, shade=0)
    elif hat == "bonnet":
        pen.shape("M9 -8 Q0 -14 -8 -11 Q-14 -6 -8 2 L-2 5 Q-1 -5 9 -8 Z", STRAW, shade=1)
        pen.line("M-1 -11.4 Q-6 -5 -4 3 L1 9", 1, RED)
    elif hat == "cap":
        pen.shape("M5 -7 Q2 -15 -7 -12 Q-13 -8 -7.6 1 Q-4 -6 5 -7 Z", WHITE, shade=1)


def _creases(pen: Pen, joint: Point, turn: float) -> None:
    """Where cloth gathers at an elbow or a knee."""
    if pen.pixel < 1:
        with pen.at(*joint, turn=turn):
            pen.line("M0 -3 q-1.6 2 -1 4.4 M.6 -3 q.6 2 2.4 3.4 M-1 -3.2 q-2.4 .6 -3.4 2.6", 0.3)
