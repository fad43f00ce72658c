#pragma once

#include <QString>

#include <vector>

namespace tf::learning {

/// Every layer but an input is a multiple of this wide, so that it fills vector registers.
inline constexpr int blockWidth = 32;

/// One step of a network. Its activations are one row, or a row for each node of a graph.
struct Layer
{
    enum class Kind { NodeInput, GlobalInput, Embedding, Dense, Residual, Neighbours, Pool };

    /// Brings a pool's mean near its maximum in size.
    static constexpr float meanScale = 2;

    Kind kind = Kind::Dense;
    QString name; ///< Only if it has weights.
    int width = 0;
    int weightRows = 0;       ///< Each as wide as the layer.
    std::vector<int> sources; ///< The earlier layers that it reads.

    bool isInput() const { return kind == Kind::NodeInput || kind == Kind::GlobalInput; }
    bool hasRelu() const
    {
        return kind == Kind::Embedding || kind == Kind::Dense || kind == Kind::Residual;
    }
};

/// As weight files and the trainer call it.
QString kindName(Layer::Kind kind);

/// A named group of outputs, each a weighted sum of the last layer: its logit.
struct Head
{
    enum class Kind {
        Value,   ///< Each output is a utility from -1 to 1; its logit is the log-odds of a win.
        Softmax, ///< The outputs are the chances of alternatives, such as a policy's actions.
    };

    Kind kind = Kind::Value;
    QString name;
    int outputs = 1;
};

/// The layers and heads of one game's network. Each function adds a layer and gives its index, by
/// which later layers name it as a source. The last layer must have one row.
class Architecture
{
public:
    Architecture(QString game, std::vector<Head> heads);

    /// Input::nodes.
    int nodeInput(int features);
    /// Input::global.
    int globalInput(int features);
    /// ReLU of a bias and of a row for each of Input::active. The two sides share the rows: for the
    /// second, their halves swap.
    int embedding(const QString &name, int features, int width);
    /// ReLU of weighted sums of the sources, laid end to end. For a bias, let a feature be 1.
    int dense(const QString &name, const std::vector<int> &sources, int width);
    /// The same with the source added before the ReLU.
    int residual(const QString &name, int source);
    /// For each node the sum of its neighbours, weighted unit by unit with a row for their
    /// distance. The last row also serves for any greater distance.
    int neighbours(const QString &name, int source, int distances);
    /// The mean of the nodes and then their maximum, so that any number of them gives one row.
    int pool(int source);

    const QString &game() const { return m_game; }
    const std::vector<Layer> &layers() const { return m_layers; }
    const std::vector<Head> &heads() const { return m_heads; }

private:
    int add(Layer layer);

    QString m_game;
    std::vector<Layer> m_layers;
    std::vector<Head> m_heads;
};

} // namespace tf::learning
