#include "model/games/betelgeuse/evaluation/network.h"

#include "model/games/betelgeuse/evaluation/features.h"
#include "model/learning/weight_file.h"

namespace tf::betelgeuse {

learning::Architecture networkArchitecture()
{
    using learning::Head;
    constexpr int width = 64;
    constexpr int distances = 8;
    learning::Architecture net("betelgeuse",
                               {{Head::Kind::Value, "utility"}, {Head::Kind::Value, "lead"}});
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

Evaluation evaluate(const learning::Network &network, const learning::Input &input,
                    learning::Activations &activations)
{
    network.forward(input, activations);
    return {learning::utilityOfLogit(network.logit(activations, UtilityHead, 0)),
            learning::utilityOfLogit(network.logit(activations, LeadHead, 0))};
}

} // namespace tf::betelgeuse
