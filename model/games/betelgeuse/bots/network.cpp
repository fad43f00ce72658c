#include "model/games/betelgeuse/bots/network.h"

#include "model/games/betelgeuse/bots/features.h"
#include "model/learning/weight_file.h"

namespace tf::betelgeuse {

learning::Architecture networkArchitecture()
{
    using learning::Head;
    constexpr int width = 64;
    constexpr int distances = 8;
    constexpr float temperamentLossWeight = 0.075F; // The utilities matter more.
    learning::Architecture net("betelgeuse", {{Head::Kind::Value, "utility", temperamentCount},
                                              {Head::Kind::Softmax, "temperament", temperamentCount,
                                               temperamentLossWeight}});
    const int starFeatures = net.nodeInput(featureCount<StarFeatures>);
    const int skyFeatures = net.globalInput(featureCount<SkyFeatures>);
    const int star = net.dense("star", {starFeatures}, width);
    const int neighbours = net.neighbours("neighbours", star, distances);
    const int context = net.dense("context", {star, neighbours}, width);
    const int sky = net.dense("sky", {net.pool(context), skyFeatures}, width);
    net.residual("top", sky);
    return net;
}

const learning::Network &builtInNetwork()
{
    static const learning::Network network = learning::builtInNetwork(networkArchitecture());
    return network;
}

ByTemperament utilitiesOf(const learning::Network &network,
                          const learning::Activations &activations)
{
    ByTemperament utilities;
    for (int index = 0; index < temperamentCount; ++index)
        utilities[index] = learning::utilityOfLogit(network.logit(activations, UtilityHead, index));
    return utilities;
}

ByTemperament temperamentChancesOf(const learning::Network &network,
                                   const learning::Activations &activations)
{
    ByTemperament chances;
    for (int index = 0; index < temperamentCount; ++index)
        chances[index] = network.logit(activations, TemperamentHead, index);
    learning::softmax(chances);
    return chances;
}

} // namespace tf::betelgeuse
