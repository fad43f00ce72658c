// What every game must do. A game in the catalog is tested here without another line.

#include "model/base/json.h"
#include "model/core/coach.h"
#include "model/storage/save_file.h"
#include "tests/support/contract.h"
#include "tests/support/matches.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>
#include <functional>

namespace contract_test {

using namespace tf;
using namespace tf::test;

namespace {

constexpr int longestGame = 1'100'000;

/// Everything that anyone could see.
QJsonArray appearance(const Match &match)
{
    QJsonArray views{viewJson(match), match.toMove().value_or(-1), match.cursor()};
    for (int seat = 0; seat < match.seatCount(); ++seat)
        views << viewJson(match, Viewer::atSeat(seat));
    return views;
}

std::shared_ptr<const SeatView> moversView(const Match &match)
{
    return match.view(Viewer::atSeat(*match.toMove()));
}

QList<Viewer> everyViewer(const Match &match)
{
    QList<Viewer> viewers{Viewer::spectator(), Viewer::bystander()};
    for (int seat = 0; seat < match.seatCount(); ++seat)
        viewers << Viewer::atSeat(seat);
    return viewers;
}

void verifyViewSurvives(const Match &match, Viewer viewer, bool comparesBots)
{
    const auto view = match.view(viewer);
    const QByteArray text = jsonText(view->toJson());
    const auto decoded =
        match.game().viewFromJson(match.setup().rules, QJsonDocument::fromJson(text).object());
    VERIFY_OK(decoded);
    const SeatView &copy = **decoded;
    QVERIFY2(copy == *view, text);
    if (!viewer.seat() || viewer.seat() != match.toMove())
        return;
    QVERIFY(copy.canAct());
    QCOMPARE(copy.actions(), view->actions());
    if (comparesBots) {
        const Thinking thinking{.level = allLevels.at(match.cursor() % allLevels.size()),
                                .nodes = 300};
        QCOMPARE(copy.think(thinking).action, view->think(thinking).action);
    }
}

void verifyEventsSurvive(const Match &match, const Events &events)
{
    const QByteArray text = jsonText(events.toJson());
    const auto decoded =
        match.game().eventsFromJson(match.setup().rules, QJsonDocument::fromJson(text).array());
    VERIFY_OK(decoded);
    QVERIFY2(**decoded == events, text);
    QCOMPARE((*decoded)->describe(), events.describe());
}

void verifyAllSurvives(const Match &match, Random &random)
{
    for (const Viewer viewer : everyViewer(match))
        verifyViewSurvives(match, viewer, random.chance(0.05));
    if (match.cursor() == 0)
        return;
    const Events &events = *match.lastEntry()->played.events;
    verifyEventsSurvive(match, events);
    for (const Viewer viewer : everyViewer(match))
        verifyEventsSurvive(match, *events.seenBy(viewer));
}

/// Does with a view all that a client might.
void verifyUsable(const Setup &setup, const SeatView &view, Random &random)
{
    const Game &game = *setup.game;
    const auto again = game.viewFromJson(setup.rules, view.toJson());
    QVERIFY2(again && **again == view, jsonText(view.toJson()));
    const Thinking thinking{.level = random.pick(allLevels), .nodes = 300};
    if (view.canAct()) {
        QVERIFY(!view.randomAction(random).isEmpty());
        QVERIFY(std::abs(view.think(thinking).value) <= 1);
    }
    if (game.coach && random.chance(0.05)) {
        for (const Mark &mark : game.coach->survey(view, thinking).marks)
            QVERIFY(mark.heat >= 0 && mark.heat <= 1);
    }
}

} // namespace

class ContractTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addSetupsOf(catalog()); }

    void rulesAreCompleteAndValid()
    {
        QFETCH_GLOBAL(Setup, setup);
        const RuleSchema &schema = setup.game->schema;
        VERIFY_OK(schema.check(setup.rules));
        QCOMPARE(setup.rules.toJson().size(), schema.options().size());
        for (const Option &option : schema.options())
            QVERIFY2(!option.label.isEmpty() && !option.help.isEmpty(), qPrintable(option.key));
    }

    void randomPlayEndsWithAFairOutcome()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        playRandomly(match, random, longestGame);
        QVERIFY(!match.toMove());
        const Outcome outcome = *match.outcome();
        QVERIFY(!outcome.best.isEmpty());
        QVERIFY(!outcome.reason.isEmpty());
        for (int seat = 0; seat < match.seatCount(); ++seat)
            QCOMPARE(outcome.utility(seat) == 1, outcome.winner() == seat);
        QCOMPARE(viewJson(match, Viewer::bystander()), viewJson(match));
        VERIFY_REFUSED(match.play("resign"), "over");
    }

    void actionsSurviveTextAndBack()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        while (match.toMove() && match.cursor() < 60) {
            const auto view = moversView(match);
            const QString chosen = view->randomAction(random);
            QStringList actions = view->actions().value_or(QStringList{chosen});
            QVERIFY(actions.contains(chosen));
            QCOMPARE(actions.removeDuplicates(), 0);
            random.shuffle(actions);
            for (const QString &action : actions.mid(0, 20)) {
                VERIFY_OK(match.play("  " + action.toUpper() + '\t'));
                QCOMPARE(match.lastEntry()->played.action, action);
                match.seek(match.cursor() - 1);
            }
            VERIFY_OK(match.play(chosen));
        }
    }

    void undoAndSavingRestoreThePosition()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        QMap<int, QJsonArray> seen{{0, appearance(match)}};
        while (match.toMove() && match.cursor() < 300) {
            playRandomly(match, random, random.between(1, 40));
            seen[match.cursor()] = appearance(match);
        }
        QList<int> cursors = seen.keys();
        random.shuffle(cursors);
        for (const int cursor : cursors) {
            match.seek(cursor);
            QCOMPARE(appearance(match), seen[cursor]);
            const auto loaded = decodeMatch(encodeMatch(match), catalog());
            VERIFY_OK(loaded);
            QCOMPARE(appearance(*loaded), seen[cursor]);
            QCOMPARE(encodeMatch(*loaded), encodeMatch(match));
        }
    }

    void aRefusedActionChangesNothing()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        QStringList attempts{"nonsense", "z99",     "-1", "99999999999999999999 1 1",
                             "٣ ٤",      "resign 1"};
        for (int step = 0; step < 10 && match.toMove(); ++step) {
            attempts << moversView(match)->randomAction(random);
            attempts << attempts.last().chopped(1) << attempts.last() + u'0';
            const QJsonArray before = appearance(match);
            const auto legal = moversView(match)->actions();
            for (const QString &attempt : std::as_const(attempts)) {
                const Revision revision = match.revision();
                if (const Status played = match.play(attempt)) {
                    QVERIFY(!legal || legal->contains(match.lastEntry()->played.action));
                    match.seek(match.cursor() - 1);
                } else {
                    QVERIFY(!played.error().message.isEmpty());
                    QVERIFY(match.revision() == revision);
                }
            }
            QCOMPARE(appearance(match), before);
            playRandomly(match, random, 5);
        }
    }

    void viewsAndEventsSurviveEncodingAndDecoding()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        verifyAllSurvives(match, random);
        while (match.toMove() && !QTest::currentTestFailed()) {
            // Every position at first, and then ever fewer, since a game can be very long.
            playRandomly(match, random, match.cursor() < 100 ? 1 : match.cursor() / 4);
            verifyAllSurvives(match, random);
        }
    }

    void viewsAndEventsAreEqualOnlyIfTheySayTheSame()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        playRandomly(match, random, 1);
        while (match.toMove() && match.cursor() < 20) {
            const auto view = match.view(Viewer::spectator());
            const auto events = match.lastEntry()->played.events;
            playRandomly(match, random, 1);
            const auto &later = match.lastEntry()->played.events;
            QCOMPARE(*view == *match.view(Viewer::spectator()), view->toJson() == viewJson(match));
            QCOMPARE(*events == *later, events->toJson() == later->toJson());
        }
    }

    void nonsenseInAnyFieldIsRefused()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        const auto spoil = [&](const QJsonValue &json) {
            return damaged(json, random, [&](const QJsonValue &) { return nonsense(random); });
        };
        QVERIFY(!setup.game->viewFromJson(setup.rules, {}));
        VERIFY_REFUSED(setup.game->eventsFromJson(setup.rules, {QJsonObject()}), "events[0]: ");
        while (match.toMove() && match.cursor() < 150) {
            playRandomly(match, random, 3);
            const QJsonObject view =
                spoil(viewJson(match, random.pick(everyViewer(match)))).toObject();
            QVERIFY2(!setup.game->viewFromJson(setup.rules, view), jsonText(view));
            const QJsonArray events = spoil(match.lastEntry()->played.events->toJson()).toArray();
            QVERIFY2(events.isEmpty() || !setup.game->eventsFromJson(setup.rules, events),
                     jsonText(events));
        }
    }

    void aFalseViewIsRefusedOrHarmless()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        while (match.toMove() && match.cursor() < 150 && !QTest::currentTestFailed()) {
            const QJsonValue lie =
                damaged(moversView(match)->toJson(), random,
                        [&](const QJsonValue &value) { return nearMiss(value, random); });
            if (const auto view = setup.game->viewFromJson(setup.rules, lie.toObject()))
                verifyUsable(setup, **view, random);
            playRandomly(match, random, 3);
        }
    }

    void seatsCanResignInAnyOrder()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        playRandomly(match, random, random.below(20));
        while (match.toMove()) {
            const int seat = random.below(match.seatCount());
            if (!match.isIn(seat))
                continue;
            VERIFY_OK(match.resign(seat));
            QVERIFY(match.toMove() != seat);
            QVERIFY(match.toMove() || match.outcome()->utility(seat) == -1);
            verifyAllSurvives(match, random);
        }
        const auto loaded = decodeMatch(encodeMatch(match), catalog());
        VERIFY_OK(loaded);
        QCOMPARE(loaded->outcome()->best, match.outcome()->best);
    }

    void everyBotIsLegalRepeatableAndStoppable()
    {
        QFETCH_GLOBAL(Setup, setup);
        Match match(setup);
        Random random(setup.seed);
        std::stop_source stopped;
        stopped.request_stop();
        for (int step = 0; step < 4 && match.toMove(); ++step) {
            const auto view = moversView(match);
            for (const Level level : allLevels) {
                const Thinking thinking{.level = level, .nodes = 500, .seed = random.next()};
                const auto decision = view->think(thinking);
                QCOMPARE(view->think(thinking).action, decision.action);
                QVERIFY(std::abs(decision.value) <= 1);
                const auto hurried = view->think(
                    {.level = level, .time = std::chrono::hours(1), .stop = stopped.get_token()});
                for (const QString &action : {decision.action, hurried.action}) {
                    VERIFY_OK(match.play(action));
                    match.seek(match.cursor() - 1);
                }
            }
            playRandomly(match, random, 11);
        }
    }
};

QTEST_GUILESS_MAIN(ContractTest)

} // namespace contract_test

#include "contract_test.moc"
