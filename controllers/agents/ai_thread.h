#pragma once

#include <QThread>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>

namespace tf {

/// Runs one job at a time off the GUI thread. A cancelled job is never heard from again.
class AiThread : public QObject
{
    Q_OBJECT

public:
    /// What a piece of work knows of its own run.
    class Job
    {
    public:
        /// Stopped when the job is hurried or cancelled.
        std::stop_token stopToken() const { return m_stop; }
        bool isCancelled() const { return m_owner->m_job != m_number; }
        /// Has the callback run on the GUI thread, unless the job has been cancelled by then.
        void report(std::function<void()> callback) const;

    private:
        friend AiThread;
        AiThread *m_owner = nullptr;
        quint64 m_number = 0;
        std::stop_token m_stop;
    };
    /// It must own whatever it reads.
    using Work = std::function<void(const Job &)>;

    explicit AiThread(QObject *parent = nullptr);
    ~AiThread() override;

    /// Cancels any job under way and starts this one.
    void start(Work work);
    /// Asks the job for the best that it has found so far.
    void hurry();
    void cancel();
    /// Lets go of something on the thread, after the jobs that use it.
    void dispose(std::shared_ptr<void> belongings);

signals:
    /// The job threw an exception.
    void failed(const QString &cause);

private:
    struct Task
    {
        Job job;
        Work work;
    };

    void enqueue(Task task);
    void serve();
    void run(const Task &task);
    Q_INVOKABLE void deliver();

    std::unique_ptr<QThread> m_thread;
    std::stop_source m_stop;
    std::atomic<quint64> m_job = 1;

    std::mutex m_mutex; ///< Guards the rest.
    std::condition_variable m_wake;
    std::deque<Task> m_tasks;
    std::deque<Task> m_reports;
    bool m_isEnding = false;
};

} // namespace tf
