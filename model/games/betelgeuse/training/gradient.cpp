#include "model/games/betelgeuse/training/gradient.h"

#include "model/core/vectorized.h"
#include "model/games/betelgeuse/bots/layers.h"

namespace tf::betelgeuse {
namespace {

using Net = ValueNetwork;

void addSlopes(std::span<const float> inputs, Units blame, Units *slopes)
{
    for (const float input : inputs)
        addScaled(*slopes++, blame, input);
}

template <std::size_t Inputs>
void addSlopesForEach(const std::vector<std::array<float, Inputs>> &inputs,
                      const std::vector<Units> &blames, Units *slopes)
{
    for (std::size_t star = 0; star < inputs.size(); ++star)
        addSlopes(inputs[star], blames[star], slopes);
}

} // namespace

Gradient::Gradient(const ValueNetwork &network) : m_network(network)
{
    for (const int layer : {Net::selfLayer, Net::neighbourLayer, Net::summaryLayer,
                            Net::summaryLayer + Net::width, Net::verdictLayer}) {
        for (int input = 0; input < Net::width; ++input) {
            for (int unit = 0; unit < Net::width; ++unit)
                m_reversed.rows[layer + unit][input] = network.rows[layer + input][unit];
        }
    }
}

VECTORIZED void Gradient::add(const Portrait &portrait, const ValueNetwork::Pass &pass,
                              const ByTemperament &utilityErrors,
                              const ByTemperament &suspicionErrors)
{
    Units *slopes = m_slopes.rows.data();
    addSlopes(utilityErrors, pass.verdict, slopes + Net::utilityOutputs);
    addSlopes(suspicionErrors, pass.verdict, slopes + Net::suspicionOutputs);
    Units blame = whereOn(pass.verdict,
                          weighed(suspicionErrors, &m_network.rows[Net::suspicionOutputs],
                                  weighed(utilityErrors, &m_network.rows[Net::utilityOutputs])));
    addSlopes(pass.overview, blame, slopes + Net::verdictLayer);
    addScaled(blame, weighed(blame, &m_reversed.rows[Net::verdictLayer]), 1);
    blame = whereOn(pass.overview, blame);
    addSlopes(pass.summary, blame, slopes + Net::summaryLayer);
    const Units ofMean = weighed(blame, &m_reversed.rows[Net::summaryLayer]);
    const Units ofLargest = weighed(blame, &m_reversed.rows[Net::summaryLayer + Net::width]);

    const std::size_t count = portrait.stars.size();
    std::vector<Units> ofTogether(count);
    for (std::size_t star = 0; star < count; ++star) {
        const Units &units = pass.together[star];
        for (int unit = 0; unit < Net::width; ++unit)
            blame[unit] = units[unit] == pass.summary[Net::width + unit] ? ofLargest[unit] : 0;
        addScaled(blame, ofMean, Net::meanWeight / float(count));
        ofTogether[star] = whereOn(units, blame);
    }
    addSlopesForEach(pass.alone, ofTogether, slopes + Net::selfLayer);
    addSlopesForEach(pass.heard, ofTogether, slopes + Net::neighbourLayer);

    std::vector<Units> ofAlone(count);
    std::vector<Units> ofHeard(count);
    addWeighedForEach(ofAlone, ofTogether, &m_reversed.rows[Net::selfLayer]);
    addWeighedForEach(ofHeard, ofTogether, &m_reversed.rows[Net::neighbourLayer]);
    for (std::size_t star = 0; star < count; ++star) {
        for (std::size_t other = 0; other < count; ++other) {
            if (other == star)
                continue;
            const int row = hearingRow(portrait, star, other);
            addProducts(slopes[row], ofHeard[star], pass.alone[other]);
            addProducts(ofAlone[other], ofHeard[star], m_network.rows[row]);
        }
    }
    std::ranges::transform(pass.alone, ofAlone, ofAlone.begin(), whereOn);
    addSlopesForEach(portrait.stars, ofAlone, slopes + Net::starLayer);
}

} // namespace tf::betelgeuse
