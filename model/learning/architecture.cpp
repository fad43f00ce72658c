#include "model/learning/architecture.h"

#include <array>

namespace tf::learning {

QString kindName(Layer::Kind kind)
{
    constexpr std::array names{"nodes",    "global",     "embedding", "dense",
                               "residual", "neighbours", "pool"};
    return names.at(std::size_t(kind));
}

Architecture::Architecture(QString game, std::vector<Head> heads)
    : m_game(std::move(game)), m_heads(std::move(heads))
{}

int Architecture::nodeInput(int features)
{
    return add({.kind = Layer::Kind::NodeInput, .width = features});
}

int Architecture::globalInput(int features)
{
    return add({.kind = Layer::Kind::GlobalInput, .width = features});
}

int Architecture::embedding(const QString &name, int features, int width)
{
    return add({Layer::Kind::Embedding, name, width, features + 1});
}

int Architecture::dense(const QString &name, const std::vector<int> &sources, int width)
{
    int inputs = 0;
    for (const int source : sources)
        inputs += m_layers[source].width;
    return add({Layer::Kind::Dense, name, width, inputs, sources});
}

int Architecture::residual(const QString &name, int source)
{
    const int width = m_layers[source].width;
    return add({Layer::Kind::Residual, name, width, width, {source}});
}

int Architecture::neighbours(const QString &name, int source, int distances)
{
    return add({Layer::Kind::Neighbours, name, m_layers[source].width, distances, {source}});
}

int Architecture::pool(int source)
{
    Q_ASSERT(m_layers[source].width % blockWidth == 0);
    return add(
        {.kind = Layer::Kind::Pool, .width = 2 * m_layers[source].width, .sources = {source}});
}

int Architecture::add(Layer layer)
{
    Q_ASSERT(layer.isInput() || layer.width % blockWidth == 0);
    m_layers.push_back(std::move(layer));
    return int(m_layers.size()) - 1;
}

} // namespace tf::learning
