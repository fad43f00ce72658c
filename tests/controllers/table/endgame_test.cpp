#include "tests/support/neighbours.h"
#include "tests/support/own_table.h"

#include <QSignalSpy>

// What spares a player dull turns: skipping to news or to the result, and bots that give up.

namespace endgame_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

namespace {

/// Four stars a turn apart, of which the first seat has taken both neutral ones.
Match withThreeStars(const QJsonObject &rules, const QStringList &players, const QString &more = {})
{
    const Setup setup = neighbours(RuleSet({{"stars", 4}}).with(rules).toJson());
    return matchAfter(seated(setup, players), "1 3 1;1 4 1;end;end;end;end" + more);
}

} // namespace

class EndgameTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<OwnTable> m_game;
    std::unique_ptr<Client> m_client;

    Status ask(const Request &request) { return answerTo(*m_client, request); }

    /// Skips for the first of two humans, with the second ending each turn, and gives the turn
    /// reached.
    int turnSkippedTo()
    {
        if (!ask(request::Play{.action = "end", .untilEvent = true}))
            return 0;
        while (m_client->frame().toMove == 1 && ask(request::Play{"end"}))
            QCoreApplication::processEvents();
        return m_client->frame().turn;
    }

private slots:
    void init()
    {
        m_client.reset();
        m_game = std::make_unique<OwnTable>(1);
        m_client = std::make_unique<DirectClient>(m_game->screen);
        m_game->autoplay().setPace({0ms, 2ms});
    }

    void skippingPassesOverReinforcements()
    {
        m_game->start(
            withThreeStars({{"productionCycle", 9}}, {"human", "human"}, ";rally 1 3;3 4 1"));
        QCOMPARE(turnSkippedTo(), 10);
    }

    void skippingPassesOverProductionThatStandingOrdersSpend()
    {
        m_game->start(withThreeStars({{"turnLimit", 20}}, {"human", "human"},
                                     ";rally 1 3;rally 3 4;rally 4 1"));
        QCOMPARE(turnSkippedTo(), 21);
    }

    void skippingStopsForAnAttack()
    {
        m_game->start(withThreeStars({{"productionCycle", 9}}, {"human", "human"}));
        VERIFY_OK(ask(request::Play{.action = "end", .untilEvent = true}));
        VERIFY_OK(ask(request::Play{"2 1 1"}));
        QCOMPARE(m_client->frame().turn, 3);
        VERIFY_OK(ask(request::Play{"end"}));
        QCoreApplication::processEvents();
        QVERIFY(m_client->frame().turn == 4 && m_client->frame().toMove == 0);
    }

    void skippingStopsWhileARivalScores()
    {
        m_game->start(matchAfter(neighbours({{"stars", 3}, {"hold", 9}, {"productionCycle", 9}}),
                                 "end;2 3 1;end;end;end"));
        QCOMPARE(turnSkippedTo(), 4);
    }

    void aPlayerWhoIsOutSkipsToTheResult()
    {
        m_game->autoplay().setPace({1s, 400ms});
        m_game->start(
            Match(seated(setupOf("betelgeuse", {{"players", 3}, {"turnLimit", 12}}, 1, "skirmish"),
                         {"human", "casual", "casual"})));
        VERIFY_REFUSED(ask(request::SkipToResult{}), "alone");
        VERIFY_OK(ask(request::Resign{}));
        QVERIFY(m_client->may(Ability::SkipToResult));
        const QSignalSpy frames(m_client.get(), &Client::frameChanged);
        VERIFY_OK(ask(request::SkipToResult{}));
        QTRY_VERIFY_WITH_TIMEOUT(m_client->frame().outcome, 20'000);
        QVERIFY(frames.size() <= 12);
        QCOMPARE(m_client->history().rowCount(), m_game->host().match()->length());
    }

    void pausingASkipShowsWhereTheGameStands()
    {
        m_game->start(
            Match(seated(setupOf("betelgeuse", {}, 1, "skirmish"), {"casual", "casual"})));
        VERIFY_OK(ask(request::SkipToResult{}));
        VERIFY_OK(m_game->host().play("end"));
        QCOMPARE(m_client->frame().step, 0);
        VERIFY_OK(ask(request::Pause{}));
        QCOMPARE(m_client->frame().step, 1);
    }

    void aSeatWithoutHopeGoesOnToLose()
    {
        int verdicts = 0;
        for (Seed seed = 1; seed <= 20; ++seed) {
            Match match(setupOf("betelgeuse", {{"fog", seed % 2 == 0}, {"turnLimit", 80}}, seed,
                                "skirmish"));
            std::optional<int> hopeless;
            while (const auto seat = match.toMove()) {
                const auto view = match.view(Viewer::atSeat(*seat));
                if (!hopeless && view->isHopelessFor(*seat))
                    hopeless = seat;
                VERIFY_OK(match.play(view->think({.level = Level::Skilled}).action));
            }
            verdicts += int(hopeless.has_value());
            QVERIFY(!hopeless || match.outcome()->utility(*hopeless) < 0);
        }
        QVERIFY(verdicts > 0);
    }

    void onlyAHopelessBotOffersToResign()
    {
        const QJsonObject rules{{"defence", 0.95}, {"productionCycle", 20}};
        m_game->start(withThreeStars(rules, {"human", "novice"}));
        QVERIFY(m_client->bots().conceding.isEmpty());
        VERIFY_REFUSED(ask(request::AcceptResignation{}), "nobody");

        const QString disaster = ";end;2 1 9;end;end;end";
        m_game->start(withThreeStars(rules, {"human", "human"}, disaster));
        QVERIFY(m_client->bots().conceding.isEmpty());
        m_game->start(withThreeStars(rules, {"human", "novice"}, disaster));
        QCOMPARE(m_client->bots().conceding, {1});
        VERIFY_OK(ask(request::AcceptResignation{}));
        QCOMPARE(m_client->frame().outcome->winner(), 0);
    }
};

QTEST_GUILESS_MAIN(EndgameTest)

} // namespace endgame_test

#include "endgame_test.moc"
