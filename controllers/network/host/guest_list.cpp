#include "controllers/network/host/guest_list.h"

#include "controllers/network/wire/invite.h"
#include "model/base/text.h"

#include <openssl/crypto.h>

namespace tf {
namespace {

/// In a time that does not tell how much of a guess was right.
bool isSameToken(const QString &one, const QString &other)
{
    return !one.isEmpty() && one.size() == other.size()
           && CRYPTO_memcmp(one.constData(), other.constData(), one.size() * sizeof(QChar)) == 0;
}

} // namespace

GuestList guestListFor(const QList<Seat> &seats)
{
    GuestList list{.watchToken = newToken()};
    for (const Seat &seat : seats) {
        list.passes << Pass{seat.player.isAutomatic() ? QString() : newToken(),
                            seat.player.isHuman(), !seat.player.isRemote()};
    }
    return list;
}

Expected<std::optional<int>> placeOf(const GuestList &list, const QString &token)
{
    for (int seat = 0; seat < list.passes.size(); ++seat) {
        if (isSameToken(list.passes[seat].token, token))
            return std::optional(seat);
    }
    if (isSameToken(list.watchToken, token))
        return std::optional<int>();
    return Error{Tr::tr("the invite's token is not one of this game's; it is mistyped, or its seat "
                        "has gone to a bot, so ask the host for another")};
}

} // namespace tf
