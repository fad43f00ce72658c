#pragma once

#include <QString>

namespace tf {

// The code that both screens show comes of the host's key and a nonce from each side. The guest
// commits to its nonce before it sees the host's, so nobody in between can steer two codes to
// match. Bluetooth's numeric comparison works the same way.

QString commitmentTo(const QString &nonce);
/// Six digits, such as "042 917".
QString shortCode(const QString &key, const QString &guestNonce, const QString &hostNonce);

} // namespace tf
