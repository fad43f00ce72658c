#include "model/games/evopawness/gauntlet/autopilot.h"

#include "model/games/evopawness/bots/bots.h"
#include "model/games/evopawness/rules/state.h"

namespace tf::evopawness {

namespace {

/// It has its level's strength, but not its character's habits, which suit a single game. A draw
/// ends a run and the army carries over, so it presses on, and is glad to spend mana.
Action ownAction(Level level, const State &state, const Thinking &thinking)
{
    if (level == Level::Novice)
        return decide(state.board, state.rules, thinking).action;
    Personality personality = personalityOf(level);
    personality.tastes = {.charge = 30 + personality.noise / 8,
                          .thrift = -(400 + personality.noise)};
    return decideAs(personality, state.board, state.rules, thinking).action;
}

} // namespace

BattleResult fightAs(Level level, const Battle &battle)
{
    State state{Rules::from(battle.rules), battle.board, Dice(battle.seed)};
    while (!state.board.isOver(state.rules)) {
        const bool isOwnTurn = state.board.toMove() == black;
        const Thinking thinking{.level = isOwnTurn ? level : battle.rival.level,
                                .nodes = Mission().nodes,
                                .seed = battle.seed};
        state.apply(isOwnTurn ? ownAction(level, state, thinking)
                              : decide(state.board, state.rules, thinking).action);
    }
    return BattleResult::of(state.board, *state.outcome());
}

Run runAs(Level level, const RunCode &code)
{
    Run run(code);
    Random random = Dice(code.seed).roll("autopilot");
    while (!run.isOver()) {
        if (run.stage() == Run::Stage::Offer)
            run.take(random.pick(run.offer()));
        else
            run.finishBattle(fightAs(level, run.battle()));
    }
    return run;
}

} // namespace tf::evopawness
