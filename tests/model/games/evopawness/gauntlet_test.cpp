#include "model/core/objective.h"
#include "model/games/evopawness/gauntlet/autopilot.h"
#include "model/games/evopawness/gauntlet/story.h"
#include "tests/support/matches.h"

namespace gauntlet_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

namespace {

const Game &game()
{
    return **catalog().find("evopawness");
}

BattleResult unscathed(const Army &army)
{
    BattleResult result{.moves = 10, .survivors = {army.king}};
    for (const Piece &piece : army.troops)
        result.survivors << piece;
    result.survivors.resize(piecesPerSeat);
    return result;
}

int runsWon(Level level, int tier, int runs)
{
    int won = 0;
    for (int seed = 0; seed < runs; ++seed)
        won += int(runAs(level, {Seed(seed), tier}).stage() == Run::Stage::Won);
    return won;
}

} // namespace

class GauntletTest : public QObject
{
    Q_OBJECT

private slots:
    void aCodeIsReadAsPeopleTypeIt()
    {
        const RunCode code{482913, 2, 1};
        QCOMPARE(code.text(), "482913-2-riders");
        for (const char *text : {"482913-2-riders", " 482913 2 Riders.", "“482913–2–RIDERS”"})
            QCOMPARE(*RunCode::parse(text), code);
        QCOMPARE(*RunCode::parse("7"), RunCode{7});
        VERIFY_REFUSED(RunCode::parse(""), "not a run's code");
        VERIFY_REFUSED(RunCode::parse("7-6-levy"), "tier must be from 1 to 5");
        VERIFY_REFUSED(RunCode::parse("7-1-rider"), "riders");
        QCOMPARE(RunCode::ofDay({2027, 3, 9}).seed, Seed(20270309));
        QVERIFY(RunCode::ofDay({2027, 3, 9}).army != RunCode::ofDay({2027, 3, 10}).army);
    }

    void eachSideHasAtLeast24Gifts()
    {
        QSet<QString> own;
        QSet<QString> rivals;
        for (Seed seed = 0; seed < 60; ++seed) {
            Run run({seed, 1, int(seed % startingArmies().size())});
            for (run.finishBattle(unscathed(run.army())); !run.isOver();
                 run.finishBattle(unscathed(run.army()))) {
                QSet<const Gift *> offered;
                for (const GiftPair &pair : run.offer()) {
                    QVERIFY(!run.ownGifts().contains(pair.own)
                            && !run.rivalsGifts().contains(pair.rivals));
                    offered << pair.own << pair.rivals;
                    own << pair.own->id;
                    rivals << pair.rivals->id;
                }
                QCOMPARE(offered.size(), 6);
                run.take(run.offer().at(qsizetype(seed % 3)));
            }
        }
        QCOMPARE(own.size(), allGifts().size());
        QVERIFY(rivals.size() >= 24);
    }

    void everyBattleIsAStartThatTheRulesHold()
    {
        for (Seed seed = 0; seed < 25; ++seed) {
            Run run({seed, 1 + int(seed % 5), int(seed / 5)});
            for (Random random(seed); !run.isOver();) {
                if (run.stage() == Run::Stage::Offer)
                    run.take(random.pick(run.offer()));
                const Mission mission = run.battle().mission(game(), "battle");
                QCOMPARE(*game().schema.check(mission.rules), mission.rules);
                VERIFY_OK(Start::read(game(), mission.rules, mission.start));
                run.finishBattle(unscathed(run.army()));
            }
            QCOMPARE(run.stage(), Run::Stage::Won);
        }
    }

    void theArmyCarriesOverWithItsGainsAndLosses()
    {
        Run run({1});
        run.finishBattle(*BattleResult::parse("won_12_K26.3.1_N7.5.1_x_S4.1.2_x_x"));
        QStringList troops;
        for (const Piece &piece : run.army().troops)
            troops << pieceCode(piece);
        QCOMPARE(troops, QStringList({"N7.5.1", "S4.1.2", "s4.1.1"}));
        QCOMPARE(accountOf(run.chapters().last()),
                 "Won in 12 moves. You made a knight. You lost a soldier.");

        run.take({giftNamed("cleave"), giftNamed("ramparts")});
        const Battle battle = run.battle();
        QCOMPARE(battle.board.king(black).figures.hp, 26);
        QCOMPARE(battle.board.army(black)[1].figures, (Figures{7, 5, 1}));
        QCOMPARE(battle.rules.choices("perksBlack"), QStringList{"cleave"});
        QCOMPARE(battle.board.king(white).figures.hp,
                 rivalAt(run.code(), 1).army.king.figures.hp + 8);

        run.finishBattle(*BattleResult::parse("beaten_9"));
        QCOMPARE(run.stage(), Run::Stage::Lost);
        VERIFY_CONTAINS(headlineOf(run), "Stopped by Plod's");
        VERIFY_CONTAINS(storyOf(run).first(), "You took Cleave, and gave them Ramparts.");
        VERIFY_CONTAINS(storyOf(run).last(), "a knight with 7 HP, 5 ATK");
    }

    void aResultThatCouldNotHaveHappenedIsRefused()
    {
        for (const char *text :
             {"", "won", "won_3", "won_3_K24.3.1_x_x_x_x_x", "won_3_N5.4.1_N5.4.1_x_x_x_x",
              "won_3_K24.3.1_K24.3.1_x_x_x_x", "won_3_K24.3.1_N5.4.9_x_x_x_x",
              "won_3_K24.3.1_N99.4.1_x_x_x_x", "won_3_K24.3.1_N5.4.1_x_x_x_x_x", "beaten_-1",
              "beaten_3_x", "fled_3"})
            QVERIFY2(!BattleResult::parse(text), text);
    }

    void theJudgeHandsOnTheSurvivorsHealed()
    {
        const Mission mission = Run({3}).battle().mission(game(), "battle");
        const Objective objective = Objective::ofMission(mission);
        Match match(Setup::forObjective(objective));
        while (const auto seat = match.toMove()) {
            const auto view = match.view(Viewer::atSeat(*seat));
            VERIFY_OK(match.play(seat == black ? view->think({.nodes = 3000}).action
                                               : mission.reply(*view)));
        }
        const Verdict verdict =
            objective.judge(*match.view(Viewer::atSeat(black)), match.cursor(), match.outcome());
        QCOMPARE(verdict.state, Verdict::State::Solved);
        const auto result = BattleResult::parse(verdict.summary);
        QVERIFY(result);
        QCOMPARE(result->moves, (match.cursor() + 1) / 2);
        QVERIFY(result->survivors.first()->figures.hp >= gauntletRules().figuresOf(Kind::King).hp);
    }

    void skillWinsRunsAndTiersAreHarder()
    {
        const int skilled = runsWon(Level::Skilled, 1, 16);
        QVERIFY(skilled >= 7);
        QVERIFY(runsWon(Level(3), 1, 16) <= 2);
        QVERIFY(runsWon(Level::Skilled, 4, 16) < skilled - 3);
    }
};

QTEST_GUILESS_MAIN(GauntletTest)

} // namespace gauntlet_test

#include "gauntlet_test.moc"
