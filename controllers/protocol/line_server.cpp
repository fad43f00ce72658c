#include "controllers/protocol/line_server.h"

#include "controllers/protocol/message_json.h"
#include "controllers/protocol/request_json.h"
#include "controllers/table/local_game.h"
#include "model/base/json.h"

namespace tf {

LineServer::LineServer(LocalGame &game, QObject *parent) : QObject(parent), m_game(game)
{
    connect(&game, &LocalGame::sent, this,
            [this](const Message &message) { emit written(jsonText(messageJson(message))); });
}

void LineServer::read(const QByteArray &line)
{
    const auto object = parseJsonObject(line);
    if (const auto request = object ? requestFromJson(*object) : object.error())
        m_game.handle(*request);
    else
        emit written(jsonText(messageJson(message::Refused{request.error().message})));
}

} // namespace tf
