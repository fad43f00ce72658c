#pragma once

#include "controllers/network/wire/invite.h"

#include <memory>

namespace tf {

struct Catalog;

namespace club {
class ClubServer;
}

/// The club that the window runs. Its folder keeps the members, the ratings and the unfinished
/// games from one evening to the next.
class OwnClub
{
public:
    OwnClub();
    ~OwnClub();

    static QString folder();
    // Both are as it was last run, and empty if it never was.
    static QString name();
    static QString key();

    bool isRunning() const { return m_server != nullptr; }
    /// Gives the organiser's link.
    Expected<Invite> run(const Catalog &catalog, const QString &name, Endpoint listening,
                         bool isListed);
    void stop();

private:
    std::unique_ptr<club::ClubServer> m_server;
};

} // namespace tf
