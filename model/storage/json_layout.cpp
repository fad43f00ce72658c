#include "model/storage/json_layout.h"

#include "model/base/json.h"

namespace tf {

QByteArray jsonField(const QString &key, const QByteArray &json)
{
    return jsonText(key) + ": " + json;
}

QByteArray jsonBlock(char open, const QByteArrayList &lines, char close)
{
    if (lines.isEmpty())
        return QByteArray(1, open) + close;
    QByteArray body = '\n' + lines.join(",\n");
    return open + body.replace('\n', "\n  ") + '\n' + close;
}

QByteArray readableJson(const QJsonValue &value)
{
    QByteArrayList lines;
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto field = object.begin(); field != object.end(); ++field)
            lines << jsonField(field.key(), readableJson(field.value()));
        return jsonBlock('{', lines, '}');
    }
    if (!value[0].isObject())
        return jsonText(value);
    for (const QJsonValueConstRef item : value.toArray())
        lines << jsonText(item);
    return jsonBlock('[', lines, ']');
}

} // namespace tf
