#include "controllers/network/member/table_channel.h"

#include "controllers/client/presence.h"
#include "controllers/protocol/request_json.h"
#include "model/base/json.h"
#include "model/base/text.h"

namespace tf::club {

void TableChannel::open()
{
    if (m_stage != Stage::Dialling)
        return;
    m_stage = Stage::Open;
    post([this] { emit opened(); });
}

void TableChannel::deliver(const QJsonObject &line)
{
    // Another channel to this table may have asked for things that this one must not be given.
    const QString event = line["event"].toString();
    if (m_stage == Stage::Asked && event == "position" && line["frame"]["cause"] == "new")
        m_stage = Stage::Following;
    if (event == "refused"
        && (line["final"].toBool() || (m_stage == Stage::Asked && line["op"] == Watch::op)))
        return lose(plainLine(line["error"].toString(), longestChatLine), !line["later"].toBool());
    if (m_stage != Stage::Following || (event == "said" && line["id"].toInteger() <= m_lastRemark))
        return;
    if (event == "said")
        m_lastRemark = line["id"].toInteger();
    post([this, text = jsonText(line)] { emit received(text); });
}

void TableChannel::lose(const QString &cause, bool isFinal)
{
    if (std::exchange(m_stage, Stage::Lost) != Stage::Lost)
        post([this, cause, isFinal] { emit lost(cause, isFinal); });
}

void TableChannel::send(const QByteArray &line)
{
    const auto object = parseJsonObject(line);
    const auto request = object ? requestFromJson(*object) : object.error();
    if (!request || m_stage == Stage::Dialling || m_stage == Stage::Lost)
        return;
    if (const auto *join = std::get_if<request::Join>(&*request)) {
        m_stage = Stage::Asked;
        m_lastRemark = join->lastHeard.value_or(0);
        m_sender(this, Watch{m_table, join->lastHeard});
    } else if (std::holds_alternative<request::Ping>(*request)) {
        post([this] { emit progressed(); }); // The member's own pings serve all its tables.
    } else if (!std::holds_alternative<request::Done>(*request)) {
        m_sender(this, AtTable{m_table, *request});
    }
}

void TableChannel::close()
{
    m_stage = Stage::Lost;
    m_sender(this, Leave{m_table});
    deleteLater();
}

void TableChannel::post(const std::function<void()> &signal)
{
    QMetaObject::invokeMethod(this, signal, Qt::QueuedConnection);
}

} // namespace tf::club
