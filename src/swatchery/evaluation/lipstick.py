"""How often the lipstick advisor finds a hidden like of shoppers whom it has never seen."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.errors import InputError
from swatchery.evaluation.lipstick_peers import ALS_MISSING, Als, Paper, Peers
from swatchery.evaluation.split import is_held_out
from swatchery.recommend.lipstick.advisor import LipstickAdvisor
from swatchery.recommend.lipstick.blend import blended
from swatchery.recommend.lipstick.crowd import RECENT_DAYS
from swatchery.recommend.lipstick.groups import Tally
from swatchery.recommend.lipstick.people import Person, gather
from swatchery.recommend.lipstick.rulebook import rulebook
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.recommend.lipstick.stages import Request, Stage
from swatchery.recommend.lipstick.training import train
from swatchery.store.lipstick import Feedback, Response

K = 10
_HIDDEN_A_SHOPPER = 4
_PARTS: dict[str, tuple[Stage, ...]] = {
    "popularity": (Stage.POPULARITY,),
    "skin tone": (Stage.SKIN_TONE,),
    "k-means groups": (Stage.GROUPS,),
    "hidden Markov model": (Stage.SEQUENCE,),
    "cosine filtering": (Stage.COSINE,),
    "lines, brand and price": (
        Stage.LINE_PAIRS,
        Stage.LINE_TASTES,
        Stage.SAME_LINE,
        Stage.SAME_BRAND,
        Stage.PRICE,
    ),
    "colour nearness": (Stage.COLOR,),
    "dislikes": (Stage.DISLIKES,),
    "trend": (Stage.TREND,),
    "stylist rules": (Stage.STYLE_RULES, Stage.OCCASION_RULES),
}
Method = Callable[[Request], list[int]]


@dataclass(frozen=True, slots=True)
class Figures:
    shoppers: int
    hit: float
    """The share of shoppers whose hidden like is among the ten picks."""
    error: float
    """Its standard error."""
    coverage: float
    """The share of the lipsticks that were advised to anyone."""
    lines: float
    """Different product lines in an answer, on average; as for `families`."""
    families: float
    by_skin_tone: dict[str, tuple[float, int]]
    """The hit rate, and the number of shoppers."""


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    with_likes: Figures | None = None
    """For shoppers who like another lipstick, given all their other likes."""
    without_likes: Figures | None = None
    """For all shoppers, given none of their likes."""
    note: str = ""


@dataclass(frozen=True, slots=True)
class LipstickEvaluation:
    lipsticks: int
    trained_on: int
    methods: tuple[Outcome, ...]
    removals: tuple[Outcome, ...]
    """The advisor with a stage taken out, and the others' weights fitted again."""
    weights: dict[str, tuple[float, float | None]]
    """Of each stage that had data: with likes, and without."""
    is_simulated: bool = False


@dataclass(frozen=True, slots=True)
class _Case:
    shopper: int
    request: Request
    hidden: int


def evaluate_lipstick(
    shelf: Shelf,
    feedback: Sequence[Feedback],
    responses: Sequence[Response] = (),
    *,
    removals: bool = True,
    progress: Callable[[str], None] = lambda name: None,
) -> LipstickEvaluation:
    """A quarter of the shoppers, chosen by their ids, are left out of all fitting."""
    now = max((row.at or 0 for row in feedback), default=0)
    is_left_out = cache(is_held_out)
    seen = gather(shelf, (row for row in feedback if not is_left_out(row.shopper)), responses)
    unseen = gather(shelf, (row for row in feedback if is_left_out(row.shopper)))
    cases = (
        list(_cases(shelf, unseen, now, knowing_likes=True)),
        list(_cases(shelf, unseen, now, knowing_likes=False)),
    )
    if not cases[1] or not any(like.item < shelf.size for person in seen for like in person.likes):
        raise InputError("There are too few liked lipsticks to leave some shoppers out; import more ratings.")
    advisor = LipstickAdvisor(shelf, seen, now=now)

    def outcome(name: str, method: Method) -> Outcome:
        progress(name)
        return Outcome(name, _score(shelf, cases[0], method), _score(shelf, cases[1], method))

    peers = Peers(shelf, seen)
    methods = [
        outcome("Swatchery", _advice(advisor)),
        outcome("Swatchery, not varied", _best(partial(_blend, advisor))),
        outcome("bestsellers", _best(peers.bestsellers)),
        outcome("co-occurrence", _best(peers.co_occurrence)),
        outcome("user-based filtering", _best(peers.user_based)),
        outcome("item-based filtering", _best(peers.item_based)),
        outcome("the paper's procedure", _best(Paper(shelf, seen, peers))),
    ]
    try:
        methods.append(outcome("implicit ALS", _best(Als(peers))))
    except ImportError:
        methods.append(Outcome("implicit ALS", note=ALS_MISSING))

    requests = ({_key(case.request): case.request for case in each}.values() for each in cases)
    warm, cold = (
        {stage for request in each for stage in advisor.stages.scores(request)} for each in requests
    )
    removed = []
    tally = Tally(shelf, seen)
    for name, stages in _PARTS.items() if removals else ():
        if (warm | cold).intersection(stages):
            lesser = LipstickAdvisor(shelf, seen, training=train(shelf, seen, tally, now, stages), now=now)
            removed.append(outcome(f"without {name}", _advice(lesser, stages)))
        else:
            removed.append(Outcome(f"without {name}", note="no data"))
    training = advisor.training
    weights = {
        str(stage): (training.returning[stage], training.newcomers[stage] if stage in cold else None)
        for stage in Stage
        if stage in warm | cold
    }
    return LipstickEvaluation(shelf.size, len(seen), tuple(methods), tuple(removed), weights)


def _cases(shelf: Shelf, people: Sequence[Person], now: float, *, knowing_likes: bool) -> Iterator[_Case]:
    """Dated likes hide the last. Undated ones each take a turn, to average out the luck of the draw."""
    rng = np.random.default_rng(0)
    for shopper, person in enumerate(people):
        lipsticks = [like for like in person.likes if like.item < shelf.size]
        if len(lipsticks) <= knowing_likes:
            continue
        turns = [-1] if lipsticks[-1].at else rng.permutation(len(lipsticks))[:_HIDDEN_A_SHOPPER].tolist()
        for hidden in map(lipsticks.__getitem__, turns):
            is_current = (hidden.at or 0) >= now - RECENT_DAYS * 86400
            request = Request(person.profile, hidden.occasion, is_current=is_current)
            if knowing_likes:
                known = [like for like in person.likes if like is not hidden]
                liked, history = [like.item for like in known], [like.item for like in known if like.at]
                request = replace(request, liked=liked, disliked=person.dislikes, history=history)
            yield _Case(shopper, request, hidden.item)


def _advice(advisor: LipstickAdvisor, without: Collection[Stage] = ()) -> Method:
    def method(request: Request) -> list[int]:
        request = advisor.stages.completed(request)
        weights = {**advisor.weights(request), **dict.fromkeys(without, 0.0)}
        return advisor.choose(request, advisor.stages.scores(request), weights, K)

    return method


def _blend(advisor: LipstickAdvisor, request: Request) -> Floats:
    request = advisor.stages.completed(request)
    return blended(advisor.stages.scores(request), advisor.weights(request)).astype(float)


def _best(score: Callable[[Request], Floats]) -> Method:
    def method(request: Request) -> list[int]:
        scores = score(request)
        scores[[item for item in (*request.liked, *request.disliked) if item < len(scores)]] = -np.inf
        return list(np.argpartition(-scores, min(K, len(scores) - 1))[:K].tolist())

    return method


def _key(request: Request) -> tuple[object, ...]:
    about = request.profile.attributes, request.occasion, request.is_current
    return about, tuple(request.liked), tuple(request.disliked)


def _score(shelf: Shelf, cases: Sequence[_Case], method: Method) -> Figures | None:
    if not cases:
        return None
    line, family = shelf.line.tolist(), shelf.family.tolist()
    answers: dict[tuple[object, ...], tuple[list[int], int, int]] = {}
    rows = []
    for case in cases:
        if (key := _key(case.request)) not in answers:
            picks = method(case.request)
            answers[key] = picks, len({line[item] for item in picks}), len({family[item] for item in picks})
        picks, *variety = answers[key]
        rows.append((case.hidden in picks, *variety))
    _, first, owner, turns = np.unique([case.shopper for case in cases], True, True, True)
    hits, lines, kinds = (np.bincount(owner, column) / turns for column in np.transpose(rows))
    tones = np.array([cases[place].request.profile.skin_tone for place in first])
    theirs = {tone: hits[tones == tone] for tone in rulebook().skin_tones}
    return Figures(
        len(hits),
        float(hits.mean()),
        float(hits.std() / np.sqrt(len(hits))),
        len({item for picks, *_ in answers.values() for item in picks}) / shelf.size,
        float(lines.mean()),
        float(kinds.mean()),
        {tone: (float(each.mean()), len(each)) for tone, each in theirs.items() if len(each)},
    )
