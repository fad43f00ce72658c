#include "controllers/arena/arena_run.h"

#include "model/base/text.h"

namespace tf {

ArenaRun::ArenaRun(QObject *parent)
    : QObject(parent), players({tr("Player"), tr("Won–drawn–lost"), tr("Score"), tr("95% interval"),
                                tr("Elo"), tr("ms/turn")}),
      crossTable(QStringList()),
      seats({tr("Winning seat"), tr("Games"), tr("Share"), tr("95% interval")}),
      games({tr("Game"), tr("Seating"), tr("Winner"), tr("Ending"), tr("Turns")})
{
    connect(&m_thread, &AiThread::failed, this, [this](const QString &cause) {
        m_result.status = Error{cause};
        cancel();
    });
    connect(&m_refresh, &QTimer::timeout, this, &ArenaRun::refresh);
    connect(&m_logInbox, &LogInbox::filled, this, [this] { log.append(m_logInbox.take()); });
}

void ArenaRun::start(ArenaPlan plan, Games keeping)
{
    m_folder = keeping == Games::Kept ? std::make_shared<QTemporaryDir>() : nullptr;
    plan.saveFolder = m_folder ? m_folder->path() : QString();
    m_plan = plan;
    m_result = {};
    m_refresh.stop();
    m_isRunning = true;
    for (TextTableModel *model : {&players, &crossTable, &seats, &games})
        model->setRows({});
    QStringList headings{tr("Score against")};
    for (int player = 0; player < plan.entrants.size(); ++player)
        headings << QString::number(player + 1);
    crossTable.setHeadings(headings);
    m_standings.clear();
    m_testProgress.clear();
    m_cautions.clear();
    m_result.status = plan.check(&m_cautions);
    for (QString &caution : m_cautions)
        caution += u'.';
    m_logInbox.reset();
    log.clear();
    m_thread.start([this, plan, folder = m_folder](const AiThread::Job &job) mutable {
        plan.stop = job.stopToken();
        const ArenaResult result = runArena(
            plan, [&job] { return job.isCancelled(); },
            [&](const ArenaResult &soFar) { job.report([this, soFar] { follow(soFar); }); },
            [&](int game, int player) {
                const QString &name = plan.entrants.at(player).name;
                return m_logInbox.writerFor(
                    tr("Game %1, %2")
                        .arg(game)
                        .arg(name.isEmpty() ? tr("player %1").arg(player + 1) : name));
            });
        job.report([this, status = result.status] {
            m_result.status = status;
            cancel();
        });
    });
    emit changed();
}

void ArenaRun::cancel()
{
    m_thread.cancel();
    m_isRunning = false;
    if (m_refresh.isActive())
        refresh();
    else
        emit changed();
}

QString ArenaRun::summary() const
{
    QStringList parts;
    if (m_result.games > 0)
        parts << tr("%n game(s), of %1 turns on average.", nullptr, m_result.games)
                     .arg(m_result.turns.mean(), 0, 'f', 1);
    if (m_result.test)
        parts << m_result.test->verdictText() + u'.';
    parts << m_result.warnings(m_plan) << m_cautions;
    if (!m_result.forfeits.isEmpty()) {
        const auto &[game, player, cause] = m_result.forfeits.first();
        parts << tr("%1 forfeited game %2: %3.")
                     .arg(playerName(player), QString::number(game), cause);
        parts << tr("%n forfeit(s) by that player in all.", nullptr,
                    m_result.players[player].forfeits);
    }
    if (!m_result.status)
        parts << capitalized(m_result.status.error().message);
    return parts.join(u' ');
}

QString ArenaRun::pathInRow(int row) const
{
    return m_plan.pathOf(games.at(row).first().toInt());
}

void ArenaRun::follow(const ArenaResult &result)
{
    m_result = result;
    if (result.test && result.games % 2 == 0)
        m_testProgress << result.test->llr();
    listGame(result.latest);
    if (!m_refresh.isActive())
        m_refresh.start(std::chrono::milliseconds(100));
}

void ArenaRun::refresh()
{
    m_refresh.stop();
    listPlayers();
    listSeats();
    emit changed();
}

void ArenaRun::listPlayers()
{
    m_standings.clear();
    const std::vector<Elo> elos = m_result.elos(m_plan);
    for (const int player : m_result.ranking(m_plan))
        m_standings << Standing{player, playerName(player), elos[player]};

    const auto scores = m_result.crossTable();
    QList<QStringList> playerRows;
    QList<QStringList> crossRows;
    for (const auto &[player, name, elo] : std::as_const(m_standings)) {
        const ArenaResult::Record &record = m_result.players[player];
        const ScoreEstimate rating = m_result.estimateOf(player);
        const QString time = QString::number(record.time.perTurn(), 'f', 1);
        playerRows << QStringList{
            name,
            QString("%1–%2–%3").arg(record.wins).arg(record.draws).arg(record.losses),
            record.games() > 0 ? rating.scoreText() : "–",
            rating.intervalText(),
            record.games() > 0 ? elo.text() : "–",
            m_result.overruns(player, m_plan) ? tr("%1, over").arg(time) : time};
        crossRows << QStringList{name};
        for (const std::optional<double> &score : scores[player])
            crossRows.last() << (score ? percentText(*score) : QString("–"));
    }
    players.setRows(playerRows);
    crossTable.setRows(crossRows);
}

void ArenaRun::listSeats()
{
    const auto row = [this](const QString &name, int count) {
        const ScoreEstimate rating = m_result.shareOf(count);
        return QStringList{name, QString::number(count), rating.scoreText(), rating.intervalText()};
    };
    QList<QStringList> rows;
    for (int seat = 0; seat < m_plan.seatCount(); ++seat)
        rows << row(m_plan.setup.seats[seat].name, m_result.winsBySeat[seat]);
    seats.setRows(rows << row(tr("Draw"), m_result.draws));
}

void ArenaRun::listGame(const GameRecord &game)
{
    const QStringList endings{tr("Played out"), tr("Resigned"), tr("Forfeit"), tr("Time"),
                              tr("Limit")};
    QStringList seating;
    for (const int player : game.fixture.players)
        seating << QString::number(player + 1);
    games.appendRow({QString::number(game.fixture.number), seating.join("–"),
                     game.winner() ? playerName(*game.winner()) : tr("Draw"),
                     endings[int(game.outcome.ending)], QString::number(game.turns)});
}

QString ArenaRun::playerName(int player) const
{
    const Entrant &entrant = m_plan.entrants[player];
    return QString("%1. %2")
        .arg(player + 1)
        .arg(entrant.name.isEmpty() ? m_plan.setup.game->cast.labelOf(entrant.player)
                                    : entrant.name);
}

} // namespace tf
