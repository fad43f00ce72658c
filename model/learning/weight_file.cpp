#include "model/learning/weight_file.h"

#include "model/base/json.h"
#include "model/base/text.h"

#include <QCryptographicHash>
#include <QResource>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <optional>

namespace tf::learning {
namespace {

constexpr QByteArrayView signature = "tfnet ";
constexpr int formatVersion = 1;

/// The layers with weights, and the heads.
QJsonArray layersJson(const Architecture &architecture)
{
    QJsonArray list;
    const auto add = [&](const QString &name, const QString &kind, int rows, int columns) {
        list << QJsonObject{{"name", name}, {"kind", kind}, {"shape", QJsonArray{rows, columns}}};
    };
    for (const Layer &layer : architecture.layers()) {
        if (layer.weightRows > 0)
            add(layer.name, kindName(layer.kind), layer.weightRows, layer.width);
    }
    for (const Head &head : architecture.heads())
        add(head.name, head.kind == Head::Kind::Value ? "value" : "softmax", head.outputs,
            architecture.layers().back().width);
    return list;
}

QString layerText(const QJsonValue &layer)
{
    return QString("%1 (%2, %3 × %4)")
        .arg(quoted(layer["name"].toString()), quoted(layer["kind"].toString()),
             quotedJson(layer["shape"][0]), quotedJson(layer["shape"][1]));
}

/// It guards against accidents alone, and is read while a bot's clock runs, so a quick one serves.
QString checksumOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

/// Removes the first line from the bytes.
Expected<QByteArray> takeLine(QByteArrayView &bytes)
{
    const qsizetype end = bytes.indexOf('\n');
    if (end < 0)
        return Error{Tr::tr("it is cut short in its header")};
    const QByteArray line = bytes.first(end).toByteArray();
    bytes = bytes.sliced(end + 1);
    return line;
}

Status takeVersion(QByteArrayView &bytes)
{
    if (!bytes.startsWith(signature))
        return Error{Tr::tr("it is not a .tfnet file")};
    const auto line = takeLine(bytes);
    if (!line)
        return line.error();
    const int version = line->sliced(signature.size()).toInt();
    if (version > formatVersion)
        return Error{Tr::tr("it is in format %1, from a newer version of Three Fronts; this one "
                            "reads format %2")
                         .arg(version)
                         .arg(formatVersion)};
    if (version < 1)
        return Error{Tr::tr("its format version is damaged")};
    return {};
}

/// How many rows of a layer the file has, or nothing if it is another layer. A dense layer may lack
/// the last ones: they are for features that were added since.
std::optional<int> storedRows(const QJsonValue &layer, const QJsonValue &wanted)
{
    const int rows = layer["shape"][0].toInt();
    QJsonObject shortened = wanted.toObject();
    if (wanted["kind"] == kindName(Layer::Kind::Dense) && rows > 0
        && rows < wanted["shape"][0].toInt())
        shortened["shape"] = QJsonArray{rows, wanted["shape"][1]};
    return layer == shortened ? std::optional(rows) : std::nullopt;
}

Expected<std::vector<int>> rowsOfLayers(const QJsonArray &layers, const Architecture &architecture)
{
    const QJsonArray wanted = layersJson(architecture);
    if (layers.size() != wanted.size())
        return Error{
            Tr::tr("it has %n layer(s), and this network has %1", nullptr, int(layers.size()))
                .arg(wanted.size())};
    std::vector<int> rows;
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        const auto stored = storedRows(layers[index], wanted[index]);
        if (!stored)
            return Error{Tr::tr("it has the layer %1 where this network has %2")
                             .arg(layerText(layers[index]), layerText(wanted[index]))};
        rows.push_back(*stored);
    }
    return rows;
}

struct WeightsHeader
{
    QString checksum;
    std::vector<int> rows; ///< Of each matrix in the file.
};

Expected<WeightsHeader> takeHeader(QByteArrayView &bytes, const Architecture &architecture,
                                   QJsonObject *rules)
{
    const QString damaged = Tr::tr("its header is damaged");
    const auto line = takeLine(bytes);
    if (!line)
        return line.error();
    const auto header = parseJsonObject(*line);
    if (!header)
        return header.error().at(damaged);
    JsonFields fields(*header);
    const QString game = fields.text("game");
    const QJsonArray layers = fields.array("layers");
    const QString checksum = fields.text("md5");
    if (!fields.status())
        return fields.status().error().at(damaged);
    if (game != architecture.game())
        return Error{Tr::tr("it holds weights for %1, not for %2")
                         .arg(quoted(game), quoted(architecture.game()))};
    const auto rows = rowsOfLayers(layers, architecture);
    if (!rows)
        return rows.error();
    if (rules)
        *rules = header->value("rules").toObject();
    return WeightsHeader{checksum, *rows};
}

Status readWeights(QByteArrayView bytes, const WeightsHeader &header, Parameters &weights)
{
    qsizetype size = 0;
    std::vector<std::span<float>> stored;
    for (Matrix &matrix : weights.matrices) {
        if (matrix.rows() == 0)
            continue;
        const std::size_t rows = header.rows[stored.size()];
        stored.push_back(matrix.values().first(rows * matrix.columns()));
        size += qsizetype(stored.back().size_bytes());
    }
    if (bytes.size() < size)
        return Error{Tr::tr("it is cut short, with %1 of its %2 bytes of weights")
                         .arg(bytes.size())
                         .arg(size)};
    if (bytes.size() > size)
        return Error{Tr::tr("it goes on after its weights")};
    if (checksumOf(bytes) != header.checksum)
        return Error{Tr::tr("it is damaged: its weights do not match their checksum")};

    for (const std::span<float> values : stored) {
        for (float &weight : values) {
            weight = qFromLittleEndian<float>(bytes.data());
            if (!std::isfinite(weight))
                return Error{Tr::tr("one of its weights is not a finite number")};
            bytes = bytes.sliced(sizeof weight);
        }
    }
    return {};
}

} // namespace

QByteArray encodeNetwork(const Network &network, const QJsonObject &rules)
{
    QByteArray weights;
    for (const Matrix &matrix : network.weights().matrices) {
        QByteArray bytes(qsizetype(matrix.values().size_bytes()), 0);
        if (!bytes.isEmpty())
            qToLittleEndian<float>(matrix.values().data(), std::ssize(matrix.values()),
                                   bytes.data());
        weights += bytes;
    }
    QJsonObject header{{"game", network.architecture().game()},
                       {"layers", layersJson(network.architecture())},
                       {"md5", checksumOf(weights)}};
    if (!rules.isEmpty())
        header["rules"] = rules;
    return signature.toByteArray() + QByteArray::number(formatVersion) + '\n' + jsonText(header)
           + '\n' + weights;
}

Expected<Network> decodeNetwork(const QByteArray &bytes, const Architecture &architecture,
                                QJsonObject *rules)
{
    QByteArrayView rest = bytes;
    if (const Status status = takeVersion(rest); !status)
        return status.error();
    const auto header = takeHeader(rest, architecture, rules);
    if (!header)
        return header.error();
    Network network(architecture);
    if (const Status status = readWeights(rest, *header, network.weights()); !status)
        return status.error();
    return network;
}

Network builtInNetwork(const Architecture &architecture, const QString &suffix)
{
    const QResource resource(QString(":/weights/%1.tfnet").arg(architecture.game() + suffix));
    auto network = decodeNetwork(resource.uncompressedData(), architecture);
    if (!network) // The build is at fault, and no bot of this game can play.
        qFatal("%s", qPrintable(network.error().at(resource.fileName()).message));
    return std::move(*network);
}

} // namespace tf::learning
