#pragma once

#include "controllers/network/host/guest_list.h"
#include "controllers/network/wire/identity.h"
#include "controllers/network/wire/invite.h"

namespace tf {

/// What a host keeps of a game besides its actions. Only its owner can read this.
struct HostFile
{
    Identity identity;
    Endpoint listening;
    std::optional<Endpoint> address; ///< What the invites say, if the user has chosen.
    GuestList list;
    QStringList programs; ///< The commands that the user has agreed to.
    TurnKeeper::Notes notes;

    /// In the data folder, so that it does not travel with the game's file.
    static QString pathFor(const QString &gamePath);
    /// For a game that has yet to be hosted.
    static Expected<HostFile> create(const PublicSetup &setup, const Endpoint &listening);
    /// Also gives the match its remote seats back, which a save does not tell from human ones.
    static Expected<HostFile> load(const QString &gamePath, Match &match);
    QByteArray encode(const Match &match) const;
};

} // namespace tf
