#include "controllers/arena/arena_run.h"

#include "model/core/text.h"

namespace tf {

ArenaRun::ArenaRun(QObject *parent)
    : QObject(parent), players({tr("Player"), tr("Won–drawn–lost"), tr("Score"), tr("95% interval"),
                                tr("Elo lead"), tr("ms/action")}),
      seats({tr("Winning seat"), tr("Games"), tr("Share"), tr("95% interval")}),
      games({tr("Game"), tr("Winner"), tr("Turns")})
{
    connect(&m_thread, &AiThread::failed, this, [this](const QString &cause) {
        m_result.status = Error{cause};
        cancel();
    });
    connect(&m_logInbox, &LogInbox::filled, this, [this] { log.append(m_logInbox.take()); });
}

void ArenaRun::start(ArenaPlan plan, Games keeping)
{
    m_folder = keeping == Games::Kept ? std::make_shared<QTemporaryDir>() : nullptr;
    plan.saveFolder = m_folder ? m_folder->path() : QString();
    m_plan = plan;
    m_result = {};
    m_isRunning = true;
    for (TextTableModel *model : {&players, &seats, &games})
        model->setRows({});
    m_logInbox.reset();
    log.clear();
    m_thread.start([this, plan, folder = m_folder](const AiThread::Job &job) mutable {
        plan.limits.stop = job.stopToken();
        const ArenaResult result = runArena(
            plan, [&job] { return job.isCancelled(); },
            [&](const ArenaResult &soFar) { job.report([this, soFar] { follow(soFar); }); },
            [this](int game, int player) {
                return m_logInbox.writerFor(tr("Game %1, player %2").arg(game).arg(player + 1));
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
    emit changed();
}

QString ArenaRun::summary() const
{
    QStringList parts;
    if (m_result.games > 0)
        parts << tr("%n game(s), of %1 turns on average.", nullptr, m_result.games)
                     .arg(m_result.turns.mean(), 0, 'f', 1);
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
    const auto number = [](int value) { return QString::number(value); };
    const auto shareRow = [&](const QString &name, int count) {
        const Rating rating = Rating::of(count, result.games);
        return QStringList{name, number(count), rating.scoreText(), rating.intervalText()};
    };
    QList<QStringList> playerRows;
    QList<QStringList> seatRows;
    const int count = int(result.players.size());
    for (int index = 0; index < count; ++index) {
        const ArenaResult::Record &record = result.players[index];
        const Rating rating = record.rating();
        playerRows << QStringList{
            playerName(index),
            QString("%1–%2–%3").arg(record.wins).arg(record.draws).arg(record.losses),
            rating.scoreText(),
            rating.intervalText(),
            rating.eloText(count),
            QString::number(record.milliseconds.mean(), 'f', 1)};
        seatRows << shareRow(m_plan.setup.seats[index].name, result.winsBySeat[index]);
    }
    players.setRows(playerRows);
    seats.setRows(seatRows << shareRow(tr("Draw"), result.draws));
    const ArenaResult::Game &latest = result.latest;
    games.appendRow({number(latest.number), latest.winner ? playerName(*latest.winner) : tr("Draw"),
                     number(latest.turns)});
    emit changed();
}

QString ArenaRun::playerName(int player) const
{
    return QString("%1. %2").arg(player + 1).arg(m_plan.setup.seats[player].player.label());
}

} // namespace tf
