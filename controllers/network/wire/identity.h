#pragma once

#include "model/base/expected.h"

#include <QByteArray>

namespace tf {

/// What a host proves itself by. It is made for one game, and signed by no authority.
struct Identity
{
    // Both in PEM.
    QByteArray privateKey;
    QByteArray certificate;

    static Expected<Identity> create();
    /// The key that invites carry.
    QString fingerprint() const;
};

} // namespace tf
