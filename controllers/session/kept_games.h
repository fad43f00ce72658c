#pragma once

#include "controllers/agents/ai_thread.h"
#include "model/core/game.h"
#include "model/items/row_model.h"
#include "model/match/frame.h"

#include <QDateTime>

class QFileInfo;

namespace tf {

struct JournalContents;

/// An autosaved game, as much of it as anyone at the screen may see.
struct KeptGame
{
    QString path;
    QDateTime lastPlayed;
    QString gameId;
    QString title;
    QString players;
    Frame frame;
    QString problem; ///< What is wrong with the file, if anything.

    bool isReadable() const { return frame.view != nullptr; }
    QString text() const;
    bool operator==(const KeptGame &other) const
    {
        return path == other.path && lastPlayed == other.lastPlayed;
    }
};

/// The games that can be continued, the latest first. They are read off the GUI thread.
class KeptGames : public RowModel<KeptGame>
{
    Q_OBJECT

public:
    explicit KeptGames(const Catalog &catalog) : m_catalog(catalog) {}

    using FinishedHandler =
        std::function<void(const QString &path, const JournalContents &contents)>;
    /// It is told of each listed game that turns out to have ended.
    void setFinishedHandler(FinishedHandler handler) { m_onFinished = std::move(handler); }

    void reload();
    /// Whether there are files that are still being read, so that a view can keep room for them.
    bool isReading() const { return m_isReading; }
    /// Takes one off the list, whose file has gone.
    void forget(const QString &path);
    void stopLoading() { m_loader.cancel(); }
    Status mayDiscard(const QString &path) const;
    Status discard(const QString &path);

signals:
    void readingChanged();

private:
    void setReading(bool isReading);
    KeptGame readJournal(const QFileInfo &file, const AiThread::Job &job);

    const Catalog &m_catalog;
    FinishedHandler m_onFinished;
    bool m_isReading = false;
    AiThread m_loader;
};

} // namespace tf
