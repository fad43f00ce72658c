#include "controllers/protocol/line_client.h"

#include "controllers/protocol/message_json.h"
#include "controllers/protocol/request_json.h"
#include "model/base/json.h"

namespace tf {

void LineClient::submit(const Request &request)
{
    emit written(jsonText(requestJson(request)));
}

void LineClient::read(const QByteArray &line)
{
    const auto object = parseJsonObject(line);
    const auto message = object ? messageFromJson(*object, setup(), m_catalog) : object.error();
    if (message)
        receive(*message);
    else
        emit noticed(message.error().at(tr("cannot read what the host sent")).message);
}

} // namespace tf
