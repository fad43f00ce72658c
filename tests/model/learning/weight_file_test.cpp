#include "model/learning/weight_file.h"
#include "tests/support/matches.h"
#include "tests/support/networks.h"

#include <QFile>

#include <limits>

namespace weight_file_test {

using namespace tf;
using namespace tf::test;
using namespace tf::learning;

namespace {

Architecture goldenArchitecture(int features = 3)
{
    Architecture net("sums", {{Head::Kind::Value, "utility"}, {Head::Kind::Softmax, "policy", 2}});
    net.dense("hidden", {net.globalInput(features)}, 32);
    return net;
}

/// Its nth weight is (n - 64) / 1024.
QByteArray goldenFile()
{
    QFile file(TEST_DATA "/weights/v1.tfnet");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class WeightFileTest : public QObject
{
    Q_OBJECT

private slots:
    void theGoldenFileOpens()
    {
        const auto network = decodeNetwork(goldenFile(), goldenArchitecture());
        VERIFY_OK(network);
        QCOMPARE(network->weights().layer(1)[0][1], (1 - 64) / 1024.0F);
        QCOMPARE(network->weights().layer(1)[2][5], (69 - 64) / 1024.0F);
        QCOMPARE(network->weights().head(0)[0][0], (96 - 64) / 1024.0F);
        QCOMPARE(network->weights().head(1)[1][31], (191 - 64) / 1024.0F);
        QCOMPARE(encodeNetwork(*network), goldenFile());
    }

    void olderWeightsIgnoreNewFeatures()
    {
        const auto old = decodeNetwork(goldenFile(), goldenArchitecture());
        const auto grown = decodeNetwork(goldenFile(), goldenArchitecture(5));
        VERIFY_OK(old);
        VERIFY_OK(grown);
        const auto logitOf = [](const Network &network, const std::vector<float> &features) {
            Input input;
            input.global.reset(1, int(features.size()));
            std::ranges::copy(features, input.global[0].begin());
            Activations activations;
            network.forward(input, activations);
            return network.logit(activations, 0, 0);
        };
        QCOMPARE_NE(logitOf(*old, {-1, 2, 3}), 0);
        QCOMPARE(logitOf(*grown, {-1, 2, 3, 7, 9}), logitOf(*old, {-1, 2, 3}));
    }

    void everyBitOfAWeightSurvives()
    {
        const Network network = randomNetwork(goldenArchitecture());
        const auto decoded = decodeNetwork(encodeNetwork(network), goldenArchitecture());
        VERIFY_OK(decoded);
        QVERIFY(decoded->weights() == network.weights());
    }

    void aBadFileIsRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &bytes, const char *cause) {
            QTest::newRow(cause) << bytes << cause;
        };
        const auto with = [](const char *before, const char *after) {
            return goldenFile().replace(before, after);
        };
        Network infinite(goldenArchitecture());
        infinite.weights().head(0)[0][0] = std::numeric_limits<float>::infinity();

        row({}, "not a .tfnet file");
        row(with("tfnet 1", "tfnet 2"), "format 2, from a newer version");
        row(with("tfnet 1", "tfnet x"), "format version is damaged");
        row(goldenFile().first(40), "cut short in its header");
        row(with("{\"game\"", "{game"), "header is damaged: line 1");
        row(with("md5", "sum"), "'md5' is missing");
        row(with("sums", "chess"), "weights for 'chess', not for 'sums'");
        row(with("\"layers\":[", "\"layers\":[{},"), "it has 4 layer");
        row(with("[3,32]", "[4,32]"),
            "'hidden' ('dense', 4 × 32) where this network has 'hidden' ('dense', 3 × 32)");
        row(with("softmax", "value"), "'policy' ('value', 2 × 32)");
        row(goldenFile().chopped(1), "cut short, with 767 of its 768 bytes");
        row(goldenFile() + '\n', "goes on after its weights");
        row(encodeNetwork(infinite), "not a finite number");
        row(goldenFile().chopped(1) + '!', "do not match their checksum");
    }

    void aBadFileIsRefusedWithTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_REFUSED(decodeNetwork(bytes, goldenArchitecture()), cause);
    }

    void noCutOrChangedByteGoesUnnoticed()
    {
        const QByteArray whole = goldenFile();
        QVERIFY(!whole.isEmpty());
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QByteArray changed = whole;
            changed[at] = char(changed[at] ^ 1);
            QVERIFY(!decodeNetwork(changed, goldenArchitecture()));
            QVERIFY(!decodeNetwork(whole.first(at), goldenArchitecture()));
        }
    }
};

QTEST_GUILESS_MAIN(WeightFileTest)

} // namespace weight_file_test

#include "weight_file_test.moc"
