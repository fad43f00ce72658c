#pragma once

#include "controllers/network/host/host_file.h"
#include "controllers/network/host/hosted_game.h"
#include "controllers/network/wire/tls.h"

#include <QLockFile>

namespace tf {

/// A hosted game on a port, and on disk before anyone is told of a change.
class Hosting : public QObject
{
    Q_OBJECT

public:
    /// Where the match is kept. With no path, nothing is.
    struct Store
    {
        QString path;
        std::function<Status(const Match &)> write;
    };

    static Expected<std::unique_ptr<Hosting>> open(Match match, HostFile file, Store store,
                                                   const HostedGame::Options &options);

    HostedGame &game() { return m_game; }
    /// For a seat, or else for watching.
    Invite invite(std::optional<int> seat) const;
    Endpoint address() const;
    void setAddress(const Endpoint &address);
    const Endpoint &listening() const { return m_file.listening; }

    /// Writes whatever has changed, the clocks included.
    Status keep();
    /// Deletes the key and the tokens, once the game needs them no more.
    void forget();

signals:
    /// Why the game is not on disk as it stands, or nothing once it is again.
    void problemChanged(const QString &problem);

private:
    Hosting(Match match, HostFile file, Store store, const HostedGame::Options &options);

    Status claim();
    Status write();
    Status writeMatch();
    Status writeHostFile();

    HostFile m_file;
    QString m_key;
    Store m_store;
    std::unique_ptr<QLockFile> m_lock;
    HostedGame m_game;
    std::unique_ptr<Listener> m_listener;
    // As last written.
    QByteArray m_encoded;
    std::optional<std::tuple<int, Revision, QList<std::chrono::milliseconds>>> m_matchMark;
    QString m_problem;
};

} // namespace tf
