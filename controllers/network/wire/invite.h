#pragma once

#include "model/base/expected.h"

#include <optional>

namespace tf {

inline constexpr quint16 defaultPort = 43117;

/// A machine's name or address, and a port on it.
struct Endpoint
{
    QString name; ///< To listen on, an empty one means every address.
    quint16 port = defaultPort;

    /// Reads NAME, NAME:PORT, :PORT or [IPV6]:PORT.
    static Expected<Endpoint> parse(const QString &text, quint16 fallbackPort = defaultPort);
    /// The same for where an invite leads, which needs a name and a real port.
    static Expected<Endpoint> parseDestination(const QString &text, quint16 fallbackPort);
    QString text() const;

    bool operator==(const Endpoint &) const = default;
};

/// All that a guest needs to find a host, to know it, and to take one place there.
struct Invite
{
    static constexpr QLatin1StringView scheme{"threefronts:"};

    Endpoint host;
    QString key; ///< The SHA-256 of the host's certificate.
    QString token;

    /// Finds it in a pasted message, even one whose lines have been wrapped.
    static Expected<Invite> parse(const QString &text);
    QString text() const;
};

QString newToken();
/// As an invite writes bytes.
QString base64Url(const QByteArray &bytes);

} // namespace tf
