// What no game may give away. A game in the catalog is tested here without another line.

#include "model/match/perspective.h"
#include "tests/support/matches.h"

namespace secrets_contract_test {

using namespace tf;
using namespace tf::test;

namespace {

/// All that a seat's window is given of a match: its frame and its history.
QJsonArray allShownTo(int seat, const Match &match)
{
    Perspective perspective(Viewer::atSeat(seat));
    QJsonArray shown;
    for (const HistoryEntry &entry : perspective.follow(match).value_or(HistoryChange{}).added)
        shown << QJsonArray{entry.turn, entry.seat, entry.action, entry.events->toJson()};
    const Frame frame = perspective.frameAt(match, perspective.stepOf(match.cursor()));
    return shown << frame.view->toJson() << frame.step << frame.turn << frame.toMove.value_or(-1)
                 << (frame.lastEvents ? frame.lastEvents->toJson() : QJsonValue());
}

/// The match after up to so many more secret actions of the seat to move.
Match afterSecretActions(const Match &match, Random &random, int most)
{
    Match longer = match.copy();
    while (longer.toMove() == match.toMove() && longer.cursor() < match.cursor() + most) {
        Match trial = longer.copy();
        playRandomly(trial, random, 1);
        if (!trial.lastEntry()->played.isSecret)
            break;
        longer = std::move(trial);
    }
    return longer;
}

/// Each choice of an option, or a switch's "on".
QList<QJsonValue> settingsOf(const Option &option)
{
    QList<QJsonValue> settings{true};
    for (const auto &choice : option.choices)
        settings << choice.id;
    return settings;
}

} // namespace

class SecretsContractTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Setup>("setup");
        for (const Game &game : catalog().games) {
            for (const Preset &preset : game.schema.presets) {
                const QString name = game.id + u' ' + preset.id;
                QTest::newRow(qPrintable(name)) << Setup::withDefaultSeats(game, preset.rules, 1);
                // And with each setting that makes secrets, such as fog.
                for (const Option &option : game.schema.options()) {
                    for (const QJsonValue &setting : settingsOf(option)) {
                        const auto rules =
                            game.schema.check(preset.rules.with({{option.key, setting}}));
                        if (rules && game.hasSecrets(*rules) && !game.hasSecrets(preset.rules))
                            QTest::newRow(qPrintable(name + u' ' + option.key))
                                << Setup::withDefaultSeats(game, *rules, 1);
                    }
                }
            }
        }
    }

    void gamesThatDifferInOneSeatsSecretsLookTheSameToTheOthers()
    {
        QFETCH_GLOBAL(Setup, setup);
        int differing = 0;
        for (setup.seed = 0; setup.seed < 4; ++setup.seed) {
            Random random(setup.seed);
            for (Match match(setup); match.toMove() && match.cursor() < 60;
                 playRandomly(match, random, 1)) {
                const Match one = afterSecretActions(match, random, 1);
                const Match other = afterSecretActions(match, random, 3);
                if (one.toMove() != other.toMove())
                    continue;
                differing += viewJson(one) != viewJson(other) ? 1 : 0;
                for (int seat = 0; seat < match.seatCount(); ++seat) {
                    if (seat != match.toMove())
                        QCOMPARE(allShownTo(seat, one), allShownTo(seat, other));
                }
            }
        }
        QCOMPARE(differing > 0, setup.hasSecrets());
    }

    /// A window is sent nothing for such an action, so it must have nothing to miss.
    void anActionThatASeatDoesNotNoticeChangesNothingForIt()
    {
        QFETCH_GLOBAL(Setup, setup);
        Random random(1);
        for (Match match(setup); match.toMove() && match.cursor() < 100;) {
            const Match before = match.copy();
            playRandomly(match, random, 1);
            const Match::Entry &entry = *match.lastEntry();
            for (int seat = 0; seat < match.seatCount(); ++seat) {
                if (!entry.isNoticedBy(Viewer::atSeat(seat)))
                    QCOMPARE(allShownTo(seat, match), allShownTo(seat, before));
            }
            // With no secrets, a history shares the match's events and does not cut them down.
            QVERIFY(setup.hasSecrets()
                    || *entry.played.events->seenBy(Viewer::bystander()) == *entry.played.events);
        }
    }
};

QTEST_GUILESS_MAIN(SecretsContractTest)

} // namespace secrets_contract_test

#include "secrets_contract_test.moc"
