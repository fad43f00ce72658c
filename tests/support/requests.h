#pragma once

#include "controllers/client/client.h"

namespace tf::test {

/// Submits to a client that answers at once, and gives the refusal if there is one.
inline Status answerTo(Client &client, const Request &request)
{
    Status answer;
    const QObject scope;
    QObject::connect(&client, &Client::refused, &scope,
                     [&](const QString &reason) { answer = Error{reason}; });
    client.submit(request);
    return answer;
}

} // namespace tf::test
