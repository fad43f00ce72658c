#pragma once

#include "model/core/position.h"

#include <QThread>

namespace tf {

/// Runs one bot at a time off the GUI thread. A cancelled search is never heard from again.
class AiThread : public QObject
{
    Q_OBJECT

public:
    explicit AiThread(QObject *parent = nullptr);
    ~AiThread() override;

    /// Cancels any search under way and starts this one.
    void think(std::shared_ptr<const SeatView> view, Thinking thinking);
    /// Asks for the best action found so far.
    void hurry();
    void cancel();
    bool isThinking() const { return m_isThinking; }

signals:
    void decided(const QString &action);
    void failed(const QString &cause);

private:
    void deliver(quint64 job, const Expected<QString> &answer);

    QThread m_thread;
    QObject m_worker; ///< Lives on m_thread, as the place to queue jobs.
    std::stop_source m_stop;
    quint64 m_job = 0;
    bool m_isThinking = false;
};

} // namespace tf
