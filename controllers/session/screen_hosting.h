#pragma once

#include "controllers/network/guest/joined_game.h"
#include "controllers/network/host/hosting.h"
#include "model/storage/journal.h"

namespace tf {

/// A game that a window hosts. It is autosaved, and the window is one more guest, which moves
/// between the seats of the people at its screen.
class ScreenHosting : public QObject
{
public:
    static Expected<std::unique_ptr<ScreenHosting>>
    start(const Setup &setup, const Endpoint &listening, const HostedGame::Options &options);
    static Expected<std::unique_ptr<ScreenHosting>>
    resume(const QString &journalPath, const Catalog &catalog, const HostedGame::Options &options);
    /// The game stays on disk unless it is over, and everyone has its result.
    ~ScreenHosting() override;

    Hosting &hosting() const { return *m_hosting; }
    std::unique_ptr<GuestLink> link() const;
    /// Brings up whichever of this screen's seats is due, behind a curtain if it has secrets.
    void follow(JoinedGame &screen);
    void handOver(JoinedGame &screen);
    /// Leaves nothing on disk.
    void discard();

private:
    explicit ScreenHosting(const QString &journalPath)
        : m_journal(std::make_unique<Journal>(journalPath))
    {}

    Status open(Match match, const HostFile &file, const HostedGame::Options &options);
    Status write(const Match &match);
    const QList<Pass> &passes() const { return m_hosting->game().list().passes; }

    std::unique_ptr<Journal> m_journal;
    Seed m_journalledSeed = 0;
    std::unique_ptr<Hosting> m_hosting;
    QString m_token; ///< Of the seat that has the screen, or is being handed it.
    bool m_isCurtained = false;
};

} // namespace tf
