#pragma once

#include "controllers/profile/progress.h"
#include "model/match/setup.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace tf {

class Match;
class ProfileFiles;

/// All that the user has earned, for the GUI thread, which it never keeps waiting. Reads and writes
/// are done in order on a thread of its own, and a write is tried again until it succeeds.
class Profile : public QObject
{
    Q_OBJECT

public:
    explicit Profile(const Catalog &catalog, QObject *parent = nullptr);
    /// Gives pending writes a last moment. It runs no callback.
    ~Profile() override;

    /// The setup has an opponent. A second result with that game and seed counts as assisted.
    void addResult(const Setup &setup, int utility, int turns, bool isAssisted);
    /// Adds nothing if that game and seed has a result, as one recovered after a kill may.
    void addResultIfNew(const Setup &setup, int utility, int turns, bool isAssisted);
    /// One that is there already stays as it is. `onStored` runs once this and all earlier writes
    /// are safely on the disk, and never if they are not.
    void addGame(const Match &match, std::function<void()> onStored = {});
    void removeGames(const QList<QByteArray> &keys);
    void keepReview(const QByteArray &key, const QByteArray &review);
    void addPuzzleTry(const PuzzleTry &attempt);
    /// One that has been reached before adds nothing.
    void addMilestone(const QString &name);
    void noteTutorialDone(const Game &game, int number);

    /// Calls back once all earlier writes are safely on the disk, and never if they are not.
    void whenStored(std::function<void()> onStored);
    /// For quitting, and for tests. It delivers whatever is due, and says whether all is stored.
    bool waitUntilStored(std::chrono::milliseconds patience);

    // These answer at once, as of the last changed(). Tries and milestones count once added.
    bool isLoaded() const { return m_isLoaded; }
    Career career(const Game &game) const;
    bool isTutorialDone(const Game &game, int number) const;
    QList<PuzzleTry> puzzleTries() const { return m_progress.puzzleTries + m_newTries; }
    bool hasMilestone(const QString &name) const;
    /// When each was reached, by what follows the prefix in its name.
    QMap<QString, QDateTime> milestones(const QString &prefix) const;
    bool hasUnstoredProgress() const { return !m_newTries.isEmpty() || !m_newMilestones.isEmpty(); }

    /// Runs `ask(store)` on the profile's thread, so it must own what it reads. Then runs `use` on
    /// this one, with an Expected of the answer, unless the context has gone.
    template <class Ask, class Use>
    void read(QObject *context, Ask ask, Use use)
    {
        using Answer = std::invoke_result_t<Ask, ProfileStore &>;
        const auto answer = std::make_shared<std::optional<Answer>>();
        readStore(
            context, [ask = std::move(ask), answer](ProfileStore &store) { *answer = ask(store); },
            [use = std::move(use), answer](const Status &status) {
                use(status ? Expected<Answer>(**answer) : status.error());
            });
    }
    /// For other threads, since it waits. Empty if there is none, or it cannot be had soon.
    QByteArray fetchReview(const QByteArray &key);

    /// Each ends with transferred().
    void exportTo(const QString &path);
    void importFrom(const QString &path);

signals:
    /// It has been read for the first time, written to or restored.
    void changed();
    void milestoneReached(const QString &name);
    /// Why it cannot be written or read for now, or nothing once it can.
    void problemChanged(const QString &problem);
    /// A file was set aside, restored, or migrated with losses.
    void noticed(const QString &message);
    /// What an export or an import did, or why it did nothing.
    void transferred(const tf::Expected<QString> &outcome);

private:
    using Work = std::function<void(ProfileStore &)>;
    using Reply = std::function<void()>;

    void write(Work work, Reply onStored = {});
    void readStore(QObject *context, Work work, std::function<void(const Status &)> use);
    void run(std::function<Reply()> job);
    void sync();
    Reply checkOnce();
    Reply storeAndReload();
    void noteStored(qsizetype count);
    void setProblem(const QString &problem);

    const Catalog &m_catalog;
    UserProgress m_progress;
    bool m_isLoaded = false;
    QList<PuzzleTry> m_newTries;
    QMap<QString, QDateTime> m_newMilestones;
    std::deque<Reply> m_awaited; ///< One for each write that is not yet stored.
    QString m_problem;
    QTimer m_retry;
    std::stop_source m_stop;
    std::atomic<int> m_queuedJobs = 0;
    std::atomic<int> m_queuedSyncs = 0;

    // These are the worker's alone.
    std::unique_ptr<ProfileFiles> m_files;
    QList<Work> m_unwritten;
    bool m_isChecked = false;

    QThreadPool m_worker;
};

} // namespace tf
