// What every game must do. A game in the catalog is tested here without another line.

#include "model/storage/save_file.h"
#include "tests/support/matches.h"

#include <QJsonArray>

#include <cmath>

namespace contract_test {

using namespace tf;
using namespace tf::test;

namespace {

constexpr int randomRuleSets = 25;
constexpr int longestGame = 1'100'000;

/// Mostly small numbers, which keep games short, and now and then either extreme.
double randomNumber(const Option &option, Random &random)
{
    const double span = option.maximum - option.minimum;
    if (random.chance(0.2))
        return random.chance(0.5) ? option.minimum : option.minimum + std::min(span, 300.0);
    if (option.type == Option::Type::Real)
        return option.minimum + random.fraction() * span;
    return option.minimum + random.below(int(std::min(span, 12.0)) + 1);
}

QJsonValue randomValue(const Option &option, Random &random)
{
    switch (option.type) {
    case Option::Type::Flag:
        return random.chance(0.5);
    case Option::Type::Choice:
        return random.pick(option.choices).id;
    case Option::Type::IntegerList: {
        QJsonArray list;
        for (int left = random.between(1, std::min(option.maximumCount, 6)); left > 0; --left)
            list << randomNumber(option, random);
        return list;
    }
    default:
        return randomNumber(option, random);
    }
}

RuleSet randomRules(const RuleSchema &schema, Random &random)
{
    RuleSet rules = random.pick(schema.presets).rules;
    for (const Option &option : schema.options()) {
        const auto changed = schema.check(rules.with({{option.key, randomValue(option, random)}}));
        if (changed && random.chance(0.6))
            rules = *changed;
    }
    return rules;
}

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

} // namespace

class ContractTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Setup>("setup");
        for (const Game &game : catalog().games) {
            for (const Preset &preset : game.schema.presets) {
                QTest::newRow(qPrintable(game.id + u' ' + preset.id))
                    << Setup::withDefaultSeats(game, preset.rules, 1);
            }
            for (Seed seed = 0; seed < randomRuleSets; ++seed) {
                Random random(seed);
                RuleSet rules = randomRules(game.schema, random);
                if (game.id == "cellar")
                    rules = rules.with({{"bot", "sound"}});
                QTest::addRow("%s random %d", qPrintable(game.id), int(seed))
                    << Setup::withDefaultSeats(game, rules, seed);
            }
        }
    }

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
