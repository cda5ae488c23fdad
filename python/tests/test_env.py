import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from numpy.testing import assert_array_equal

import saolei
import saolei.env

ID = "saolei/Minesweeper-v0"
LEVELS = ["beginner", "beginner-8x8", "casual", "intermediate", "expert", "evil"]
SMALL = {"width": 5, "height": 4, "mines": 3}


@pytest.mark.parametrize(
    "options",
    [{"level": level} for level in LEVELS]
    + [{"mode": "no-guess"}, {"mode": "fair"}, {"first_click": "any"}, SMALL]
    + [
        {"probabilities": True, "render_mode": "ansi"},
        {"reward": "win", "render_mode": "rgb_array"},
    ],
)
def test_gymnasiums_checker_passes(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


@pytest.mark.parametrize("options", [{"level": "expert"}, {"mode": "no-guess"}, {"level": "evil"}])
def test_a_seed_and_a_first_action_deal_the_commands_board_and_a_win_totals_one(options):
    board = saolei.generate(seed=7, start=(2, 5), **options)
    env, width = gymnasium.make(ID, **options), board.mines.shape[1]
    env.reset(seed=7)
    position, total, terminated, _, info = env.step(2 * width + 5)
    while not terminated:
        assert_array_equal(info["action_mask"], position.ravel() == -1)
        action = np.flatnonzero((position == -1) & ~board.mines)[0]
        position, reward, terminated, truncated, info = env.step(action)
        total += reward
        assert not truncated
    assert_array_equal(position, board.numbers)
    assert total == pytest.approx(1)
    assert info["is_success"]
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(("reward", "first", "mine"), [("progress", True, -1), ("win", False, 0)])
def test_an_open_cell_earns_nothing_and_a_mine_ends_the_game(reward, first, mine):
    env = gymnasium.make(ID, reward=reward, render_mode="ansi")
    env.reset(seed=1)
    position, earned, *_ = env.step(40)
    assert earned == first * (position >= 0).sum() / 71
    assert env.step(40)[1:4] == (0, False, False)
    action = np.flatnonzero(saolei.generate(seed=1).mines)[0]
    assert env.step(action)[1:4] == (mine, True, False)
    assert env.render().replace("\n", "").index("*") == action


def test_only_a_win_pays_on_request():
    env = gymnasium.make(ID, width=3, height=1, mines=0, reward="win")
    env.reset()
    assert env.step(0)[1:3] == (1, True)


def test_a_step_limit_truncates():
    for env, limit in (gymnasium.make(ID), 81), (gymnasium.make(ID, max_steps=3), 3):
        env.reset(seed=1)
        assert [env.step(40)[3] for _ in range(limit)] == [False] * (limit - 1) + [True]
    envs = gymnasium.make_vec(ID, 2, max_episode_steps=2)
    envs.reset(seed=1)
    assert [envs.step([40, 40])[3].all() for _ in range(3)] == [False, True, False]


def test_the_teachers_signal_wins_every_fair_game():
    env = gymnasium.make(ID, width=6, height=6, mines=10, mode="fair", probabilities=True)
    for seed in range(30):
        (position, info), terminated = env.reset(seed=seed), False
        while not terminated:
            exact = saolei.analyze(position, env.unwrapped.mines).probabilities
            assert_array_equal(info["probabilities"], np.nan_to_num(exact))
            position, _, terminated, _, info = env.step(np.nanargmin(exact))
        assert info["is_success"]


def test_each_sign_has_its_own_pixels():
    env = gymnasium.make(ID, level="expert", render_mode="rgb_array")
    env.reset(seed=3)
    position = env.step(255)[0]
    tiles = env.render().reshape(16, 16, 30, 16, 3).swapaxes(1, 2).reshape(480, -1)
    pairs = {(sign, tile.tobytes()) for sign, tile in zip(position.ravel(), tiles, strict=True)}
    assert len(pairs) == len({tile for _, tile in pairs}) == len(np.unique(position)) > 3


def test_a_bad_action_changes_nothing_and_a_copy_plays_on_alone():
    env = gymnasium.make(ID).unwrapped
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    for action in -1, 81, 2**63, 2**70, 1.5, (0, 1), None:
        with pytest.raises(ValueError, match="action"):
            env.step(action)
    twin = copy.deepcopy(env)
    position = env.step(40)[0]
    assert twin.action_masks().all()
    assert_array_equal(twin.step(np.array(40, np.uint8))[0], position)


def test_bad_options_name_their_cause():
    with pytest.raises(TypeError, match="levle is no option"):
        gymnasium.make(ID, levle="expert")
    with pytest.raises(ValueError, match="reward is"):
        gymnasium.make(ID, reward="sparse")
    with pytest.raises(ValueError, match="at most"):
        gymnasium.make_vec(ID, 10**9)


def only_where_they_hold(infos):
    """Gymnasium leaves the entries of other games unspecified."""
    held = {key: value for key, value in infos.items() if not key.startswith("_")}
    return {
        key: only_where_they_hold(value)
        if isinstance(value, dict)
        else [np.asarray(each) for each in value[infos[f"_{key}"]]]
        for key, value in held.items()
    }


@pytest.mark.parametrize("autoreset", AutoresetMode)
@pytest.mark.parametrize("mode", ["standard", "fair"])
def test_the_native_vector_plays_as_gymnasiums_own(autoreset, mode):
    options = SMALL | {"mode": mode, "max_steps": 6, "probabilities": True, "render_mode": "ansi"}
    native = gymnasium.make_vec(ID, 7, autoreset_mode=autoreset, threads=3, **options)
    plain = gymnasium.make_vec(ID, 7, "sync", {"autoreset_mode": autoreset}, **options)
    assert isinstance(native, saolei.env.MinesweeperVectorEnv)
    assert native.metadata["autoreset_mode"] == autoreset
    assert (native.observation_space, native.action_space) == (
        plain.observation_space,
        plain.action_space,
    )

    def both(call):
        ours, theirs = (
            (*it[:-1], only_where_they_hold(it[-1])) for it in map(call, (native, plain))
        )
        assert data_equivalence(ours, theirs, exact=True)
        assert native.render() == plain.render()
        return ours

    both(lambda envs: envs.reset(seed=11))
    ends = np.zeros(2)
    for actions in np.random.default_rng(1).integers(20, size=(100, 7)):
        _, _, terminated, truncated, _ = both(lambda envs, actions=actions: envs.step(actions))
        ends += terminated.sum(), truncated.sum()
        ended = terminated | truncated
        if autoreset == AutoresetMode.DISABLED and ended.any():
            with pytest.raises(ResetNeeded):
                native.step(actions)
            both(lambda envs, ended=ended: envs.reset(options={"reset_mask": ended}))
    assert ends.min() > 5


def test_no_two_episodes_of_a_run_share_a_seed():
    envs = gymnasium.make_vec(ID, 1100, level="expert", autoreset_mode="SameStep")
    envs.action_space.seed(1)
    seeds = envs.reset(seed=2**64 - 3)[1]["seed"].tolist()
    assert seeds[2:4] == [2**64 - 1, 0]
    for _ in range(40):
        _, _, terminated, _, infos = envs.step(envs.action_space.sample())
        seeds += infos["seed"][terminated].tolist()
    seeds += envs.reset()[1]["seed"].tolist()
    assert len(set(seeds)) == len(seeds) > 7000


def test_an_observation_is_not_changed_by_later_steps():
    envs = gymnasium.make_vec(ID, 2)
    positions, infos = envs.reset()
    envs.step([0, 0])
    assert (positions == -1).all()
    assert infos["action_mask"].all()


@pytest.mark.parametrize("mode", ["standard", "fair"])
def test_a_pickled_vector_plays_on_alike(mode):
    envs = gymnasium.make_vec(ID, 8, mode=mode, max_steps=5, render_mode="ansi", **SMALL)
    envs.reset(seed=1)
    for actions in np.random.default_rng(1).integers(20, size=(30, 8)):
        twin = pickle.loads(pickle.dumps(envs))
        assert twin.render() == envs.render()
        assert data_equivalence(twin.step(actions), envs.step(actions), exact=True)
