#pragma once

#include "controllers/table/table.h"

#include <functional>

namespace tf {

/// Keeps each game that ends in the window in the library, and notes a tutorial as done. One played
/// from its beginning against bots is also recorded: once, and once more if it is taken back and
/// ends again, as a game with assistance. What cannot be written is tried again until it can.
class RecordKeeper : public QObject
{
    Q_OBJECT

public:
    explicit RecordKeeper(Table &game, QObject *parent = nullptr);

signals:
    /// Why a result is not recorded yet, or nothing once all are.
    void problemChanged(const QString &problem);

private:
    void shelveIfOver();
    void recordIfSettled();
    void writeUnrecorded();
    /// Whether a lone human's result is known: the game is over, or has put them out.
    bool isSettled() const;

    Table &m_game;
    QList<std::function<Status()>> m_unrecorded;
    QString m_problem;
    QTimer m_retry;
    bool m_isSettled = false;
    std::array<bool, 2> m_isRecorded{}; ///< Without assistance, and with.
};

} // namespace tf
