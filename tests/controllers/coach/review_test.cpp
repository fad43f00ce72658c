// One judgement for the graph, the grades and the drill; its reasons; and what games add up to.

#include "controllers/coach/mistake_tally.h"
#include "controllers/coach/performance.h"
#include "controllers/coach/review.h"
#include "controllers/coach/review_json.h"
#include "model/core/puzzle.h"
#include "model/games/evopawness/coach/faults.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/options/rule_schema.h"
#include "model/storage/past_games.h"
#include "model/storage/puzzle_file.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace review_test {

using namespace tf;
using namespace tf::test;

namespace {

Match caseNamed(const QString &name)
{
    return std::move(*loadMatch(TEST_DATA "/cases/" + name + ".tfgame", catalog()));
}

QList<ReviewedAction> reviewWith(qint64 nodes, const Match &match, int threads = 1)
{
    ReviewPlan plan = ReviewPlan::whole(match);
    plan.limits = {.nodes = nodes, .threads = threads};
    return reviewMatch(match.copy(), plan);
}

/// With Black to move. Each piece is like "Nd4" for White or "nd4" for Black, and "*d4" is a rune.
evopawness::Board boardWith(const QString &pieces, const evopawness::Rules &rules, int mana)
{
    using namespace evopawness;
    Board board = Board::initial(rules);
    board.mana = {std::uint8_t(mana), 5};
    std::array places{1, piecesPerSeat + 1};
    for (const QString &text : pieces.split(u' ')) {
        const Square square = *parseSquare(text.sliced(1));
        if (text[0] == u'*') {
            board.runes[0].square = square;
            continue;
        }
        const int seat = text[0].isUpper() ? white : black;
        Piece &piece = board.pieces[places[seat]++];
        board.occupied.toggle(piece.square);
        board.occupied.toggle(square);
        piece = usualPiece(seat, Kind(QString("SNRBQ").indexOf(text[0].toUpper())), rules);
        piece.square = square;
        piece.isActive = true;
    }
    return board;
}

std::vector<evopawness::Action> lineIn(const QString &text)
{
    std::vector<evopawness::Action> line;
    for (const QString &action : text.toLower().split(u' '))
        line.push_back(*evopawness::parseAction(action));
    return line;
}

} // namespace

class ReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void aGameLostInTenFallsAtItsBlunderAndStillMindsTheKnight()
    {
        const Match match = caseNamed("lost-in-ten");
        const QList<ReviewedAction> review = reviewWith(30'000, match);
        const auto graph = [&](int step) { return review[step].gauges.first().values[0]; };
        QCOMPARE(review[6].action, "e6=N");
        QCOMPARE(review[6].judgement->grade, Grade::Blunder);
        QCOMPARE(graph(5) - graph(6), review[6].judgement->loss);
        QVERIFY(!review[6].judgement->reason.marks.isEmpty());
        QVERIFY(decidingSteps(review, {0}).contains(6));

        QCOMPARE(review[10].action, "f4-d3");
        QVERIFY(review[10].isFault());
        QCOMPARE_LT(graph(10), graph(9));
        VERIFY_CONTAINS(review[10].advice(), "Already lost, and this drops the knight");
        QCOMPARE_LT(Performance::of(match.game(), 0, review).accuracy,
                    Performance::of(match.game(), 1, review).accuracy);
        QCOMPARE_LT(Performance::of(match.game(), 0, review).accuracy, 0.8);

        const Coach &coach = *match.game().coach;
        const Thinking limits{.nodes = 100'000};
        const auto view = match.viewAt(6, Viewer::atSeat(0));
        QCOMPARE_GE(judgeTry(coach, *view, review[6], "e6=B", limits).grade, Grade::Mistake);
        QCOMPARE(judgeTry(coach, *view, review[6], "e6-e5", limits).grade, Grade::Best);
        QVERIFY(coach.hint(*match.viewAt(10, Viewer::atSeat(0)), limits).action != "f4-d3");
    }

    void theWinnerOfADuelIsTheMoreAccurate()
    {
        const Match match = caseNamed("won-duel");
        const QList<ReviewedAction> review = reviewWith(200'000, match, 2);
        QCOMPARE_GT(Performance::of(match.game(), 0, review).accuracy,
                    Performance::of(match.game(), 1, review).accuracy + 0.03);
    }

    void theSameErrorCountsAlikeAheadAndBehind()
    {
        // Each cuts the odds of winning to a third.
        const auto accuracyOf = [](double before, double after) {
            const ReviewedAction action{
                .judgement = Judgement{.loss = before - after, .before = {before, 1 - before}}};
            return Performance::of(*setupOf("evopawness").game, 0, {action}).accuracy;
        };
        QCOMPARE_LT(std::abs(accuracyOf(0.9, 0.75) - accuracyOf(0.25, 0.1)), 0.08);
    }

    void everyFaultIsAFallInTheGraph()
    {
        QStringList known{QString()};
        for (const Idea &idea : setupOf("evopawness").game->coach->ideas())
            known << idea.id;
        int faults = 0;
        for (Seed seed = 0; seed < 8; ++seed) {
            Match match(setupOf("evopawness", {}, seed, seed % 2 == 0 ? "original" : "rebalanced"));
            Random random(seed);
            playRandomly(match, random, 80);
            const QList<ReviewedAction> review = reviewWith(2000, match);
            for (const ReviewedAction &action : review.sliced(1)) {
                const Judgement &judgement = *action.judgement;
                QCOMPARE(review[action.step - 1].gauges.first().values, judgement.before);
                QVERIFY(seed % 2 == 0 || action.gauges.first().values == judgement.after);
                if (!action.isFault())
                    continue;
                ++faults;
                QCOMPARE_GT(judgement.loss, 0);
                QCOMPARE(judgement.before[action.seat] - judgement.after[action.seat],
                         judgement.loss);
                QVERIFY(known.contains(judgement.reason.idea));
            }
        }
        QCOMPARE_GT(faults, 50);
    }

    void aReasonNamesWhatTheRulesBearOut_data()
    {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<int>("mana");
        QTest::addColumn<QString>("played");
        QTest::addColumn<QString>("better");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *idea, const char *pieces, int mana, const char *played,
                            const char *better, const char *words) {
            QTest::newRow(idea) << QString(pieces) << mana << QString(played) << QString(better)
                                << QString(words);
        };
        row("guarded", "nf4 Ne5", 5, "f4-d3 e5xd3", "f4-h5",
            "d3 is guarded: White's knight on e5 kills the knight");
        row("hanging", "nd3 sb7 Ne5", 5, "b7-b6 e5xd3", "d3xe5",
            "leaves Black's knight on d3 hanging");
        row("fork", "nb6 sh7 Ne5", 5, "h7-h6 e5-d7 b6-a4 d7xe9", "b6-a4",
            "a knight on d7 attacks both the king on e9 and the knight on b6");
        row("race", "nf4 Nd7", 5, "f4-d3 d7xe9 d3xe1 d7xe9 d3xe1 d7xe9", "f4-h5",
            "White's knight on d7 can kill the king, with 3 blows in all. Black is 1 blow short.");
        row("raid", "sh7 Se5", 5, "h7-h6 e5=N h6-h5 e5-d7 h5-h4 d7xe9", "c8+",
            "soldier on e5 become a knight, go to d7 and strike the king");
        row("freePiece", "rc5 Sc4", 5, "c5-b5", "c5xc4", "could have killed White's soldier on c4");
        row("rune", "sh7 Sb3 *b4", 5, "h7-h6 b3-b4", "c8+", "concedes the rune on b4");
        row("mana", "sh7", 10, "h7-h6", "h7=N", "mana is full at 10");
    }

    void aReasonNamesWhatTheRulesBearOut()
    {
        QFETCH(QString, pieces);
        QFETCH(int, mana);
        QFETCH(QString, played);
        QFETCH(QString, better);
        QFETCH(QString, words);
        const auto rules = evopawness::Rules::from(setupOf("evopawness").rules);
        const Reason reason = evopawness::reasonForFault(lineIn(played), lineIn(better),
                                                         boardWith(pieces, rules, mana), rules);
        QCOMPARE(reason.idea, QString(QTest::currentDataTag()));
        VERIFY_CONTAINS(reason.text, words);
        QVERIFY(!reason.marks.isEmpty());
    }

    void aKillThatDependsOnARuneIsNotClaimed()
    {
        const auto rules = evopawness::Rules::from(setupOf("evopawness").rules);
        // The rook dies of the blow unless the rune gives HP.
        const Reason reason = evopawness::reasonForFault(lineIn("c5-c4 e5xc4"), lineIn("c5-c6"),
                                                         boardWith("rc5 Ne5 *c4", rules, 5), rules);
        QVERIFY2(!reason.text.contains("kills") && !reason.text.contains("strikes"),
                 qPrintable(reason.text));
    }

    void everyKindOfMistakeHasPuzzles()
    {
        for (const char *id : {"evopawness", "battleship"}) {
            const Game &game = *setupOf(id).game;
            const QList<Puzzle> puzzles = shippedPuzzles(game);
            QVERIFY(!game.coach->ideas().isEmpty());
            for (const Idea &idea : game.coach->ideas()) {
                QVERIFY2(std::ranges::any_of(
                             puzzles,
                             [&](const Puzzle &puzzle) { return puzzle.showsAny(idea.themes()); }),
                         qPrintable(idea.id));
            }
        }
    }

    void aShotThatLeavesAHitSaysSo()
    {
        const Match match =
            matchAfter(setupOf("battleship", {}, 1, "classic"),
                       "place c3h,a5h,a7h,a9h,h1h;place c3h,a5h,a7h,a9h,h1h;e3;j10;j10");
        const Reason reason = reviewWith(3000, match).last().judgement->reason;
        QCOMPARE(reason.idea, "looseHit");
        VERIFY_CONTAINS(reason.text, "hit on e3");
    }

    void threadsChangeNoRepeatableReview()
    {
        for (const char *game : {"evopawness", "battleship", "betelgeuse"}) {
            Match match(setupOf(game));
            Random random(1);
            playRandomly(match, random, 16);
            QCOMPARE(encodeReview(reviewWith(2000, match, 4)),
                     encodeReview(reviewWith(2000, match)));
        }
    }

    void aStoppedReviewHasTheEndOfTheGame()
    {
        const Match match = caseNamed("lost-in-ten");
        std::stop_source stop;
        ReviewPlan plan = ReviewPlan::whole(match);
        plan.limits = {
            .time = std::chrono::milliseconds(1), .stop = stop.get_token(), .threads = 3};
        const auto review = reviewMatch(match.copy(), plan, [&](const ReviewedAction &action) {
            if (action.step == 15)
                stop.request_stop();
        });
        QCOMPARE(review.size(), 5);
        QCOMPARE(review.first().step, 15);
    }

    void aReviewIsStoredWholeAndAReleasedOneOpens()
    {
        const Match match = caseNamed("lost-in-ten");
        const QList<ReviewedAction> review = reviewWith(5000, match);
        const QList<ReviewedAction> stored = decodeReview(encodeReview(review), 2);
        QCOMPARE(encodeReview(stored), encodeReview(review));
        QVERIFY(stored[10].judgement->reason == review[10].judgement->reason);

        const QList<ReviewedAction> released = decodeReview(
            R"({"actions":[{"step":0,"turn":1,"seat":0,"action":"a8+","turnAfter":2,"name":"a8+",
                "marks":[],"bestName":"e8+","luck":[],
                "gauges":[{"title":"Winning chances","values":[0.4,0.6]}],
                "judgement":{"best":"e8+","reason":"is central","marks":[],"lossPerMillion":100000,
                             "grade":3,"line":"e8+","punishment":"a8+;e2+"}}]})",
            2);
        QCOMPARE(released.size(), 1);
        QCOMPARE(released[0].advice(), "It allows e2+. Better: e8+ (is central)");
        QCOMPARE_LT(Performance::of(match.game(), 0, released).accuracy, 0.9);
    }

    void aFleetThatNeverMovesIsAHabitWithACost()
    {
        Past past;
        for (Seed seed = 0; seed < 8; ++seed) {
            Match match = matchAfter(
                setupOf("battleship", {{"width", 6}, {"height", 6}, {"ships", QJsonArray{3, 2}}},
                        seed),
                "place a1h,e6h;place c3h,a5h;f1;a1;resign");
            remember(past, match, 0);
        }
        const HabitReport report = setupOf("battleship").game->coach->habits(past, {.nodes = 2000});
        VERIFY_CONTAINS(report.summary, "Master would need");
        QCOMPARE(report.maps.size(), 2);
        QCOMPARE(report.maps[0].shares.first(4), QList<double>({1, 1, 1, 0}));
        QCOMPARE(report.maps[1].shares.indexOf(1.0), 5);
        const auto shots =
            QRegularExpression(R"(needs (\d+).* takes (\d+))").match(report.maps[0].cost);
        QVERIFY2(shots.hasMatch() && shots.captured(1).toInt() + 4 < shots.captured(2).toInt(),
                 qPrintable(report.maps[0].cost));
    }

    void mistakesAreCountedByKindWithTheirTrend()
    {
        const QList<Idea> ideas{{"fork"}, {"rune"}, {"mana"}, {"race"}};
        const QList<QStringList> games{{"rune", "rune", "fork"},
                                       {"rune", "rune", "rune"},
                                       {"fork", "mana"},
                                       {"mana", "mana", "unknown"}};
        QStringList lines;
        for (const MistakeTally &tally : tallyMistakes(games, ideas))
            lines << tally.idea.id + ": " + tally.text();
        QCOMPARE(lines, QStringList({"rune: 5 times in 4 reviewed games, and getting rarer",
                                     "mana: 3 times in 4 reviewed games, and getting more common",
                                     "fork: 2 times in 4 reviewed games, and holding steady"}));
        QCOMPARE(tallyMistakes(games.first(1), ideas).first().text(), "2 times in 1 reviewed game");
    }
};

QTEST_GUILESS_MAIN(ReviewTest)

} // namespace review_test

#include "review_test.moc"
