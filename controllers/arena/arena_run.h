#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/agents/log_inbox.h"
#include "controllers/arena/arena.h"
#include "controllers/client/program_log.h"
#include "model/items/text_table_model.h"

#include <QTemporaryDir>

namespace tf {

/// Plays a match of bots off the GUI thread, and shows how it stands in item models.
class ArenaRun : public QObject
{
    Q_OBJECT

public:
    enum class Games { Kept, Dropped };

    explicit ArenaRun(QObject *parent = nullptr);

    TextTableModel players;
    TextTableModel seats; ///< And then a row for the draws.
    TextTableModel games; ///< In the order in which they ended.
    ProgramLog log;

    void start(ArenaPlan plan, Games keeping);
    /// The games that are finished still count.
    void cancel();
    bool isRunning() const { return m_isRunning; }
    const ArenaPlan &plan() const { return m_plan; }
    const ArenaResult &result() const { return m_result; }
    /// The length of the games, and anything that went wrong.
    QString summary() const;
    /// Where a game of the list is saved, until the next start().
    QString pathInRow(int row) const;

signals:
    void changed();

private:
    void follow(const ArenaResult &result);
    QString playerName(int player) const;

    ArenaPlan m_plan;
    ArenaResult m_result;
    bool m_isRunning = false;
    std::shared_ptr<QTemporaryDir> m_folder;
    LogInbox m_logInbox;
    AiThread m_thread;
};

} // namespace tf
