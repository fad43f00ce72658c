#include "app/window/game_uis.h"
#include "model/games/catalog.h"
#include "model/platform/conventions.h"
#include "model/storage/files.h"
#include "tests/support/window_driver.h"
#include "views/sound/speaker.h"

#include <QAction>
#include <QCheckBox>
#include <QFileInfo>
#include <QLibrary>
#include <QSlider>
#include <QTemporaryDir>

#include <array>
#include <cmath>
#include <numeric>
#include <set>

namespace sound_test {

using namespace tf;
using namespace tf::test;
using enum Sound;

namespace {

using Samples = QList<qint16>;
constexpr qsizetype tenth = Mixer::sampleRate / 10;

Samples rendered(Mixer &mixer, qsizetype count)
{
    Samples samples(count);
    mixer.render({samples.data(), size_t(count)});
    return samples;
}

int peakOf(const Samples &samples)
{
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max(-lowest, int(highest));
}

/// Of the loudest tenth of a second, in decibels below full scale.
double loudnessOf(const Samples &samples)
{
    double most = 0;
    for (auto start = samples.begin(); samples.end() - start >= tenth; start += tenth / 10)
        most = std::max(most, std::inner_product(start, start + tenth, start, 0.0));
    return 20 * std::log10(std::sqrt(most / tenth) / 32768);
}

/// Some systems supply SDL2 on top of SDL3, which resamples. Its patch numbers start at 50.
bool sdlResamples()
{
    std::array<quint8, 3> version{};
    reinterpret_cast<void (*)(void *)>(QLibrary::resolve(sdlLibraryName(), "SDL_GetVersion"))(
        &version);
    return version[2] >= 50;
}

/// A window, and what it would have played.
struct Listener : WindowDriver
{
    Listener()
    {
        QObject::connect(&desktop().soundtrack, &Soundtrack::due, &window(),
                         [this](const QList<Sound> &sounds, double newGain) {
                             heard << sounds;
                             gain = newGain;
                         });
    }

    QList<Sound> after(const QString &action)
    {
        client().submit(request::HandOver{});
        heard.clear();
        client().submit(request::Play{action});
        return heard;
    }

    QList<Sound> heard;
    double gain = 0;
};

} // namespace

class SoundTest : public QObject
{
    Q_OBJECT

private slots:
    void soundsAreDistinctShortEvenAndFreeOfClicks()
    {
        QSet<Samples> all;
        for (int sound = 0; sound < soundCount; ++sound) {
            const Samples samples = samplesOf(Sound(sound));
            QVERIFY(samples.size() > tenth && samples.size() < 16 * tenth);
            QVERIFY(peakOf(samples) <= 16384);
            QVERIFY(peakOf(samples.first(8) + samples.last(8)) < 400);
            QVERIFY2(std::abs(loudnessOf(samples) + 21) < 3, qPrintable(QString::number(sound)));
            all << samples;
        }
        QCOMPARE(all.size(), soundCount);
    }

    void aNewSoundDoesNotCutTheLastShort()
    {
        Mixer mixer;
        mixer.play({Sinking}, 1);
        Samples heard = rendered(mixer, 2 * tenth);
        mixer.play({Move}, 1);
        heard << rendered(mixer, 18 * tenth);

        Samples expected = samplesOf(Sinking);
        expected.resize(heard.size());
        qsizetype at = 2 * tenth;
        for (const qint16 sample : samplesOf(Move))
            expected[at++] += sample;
        QCOMPARE(heard, expected);
    }

    void rapidPlayPilesNothingUp()
    {
        Mixer mixer;
        Samples heard;
        for (int action = 0; action < 500; ++action) {
            mixer.play({Sound(action % int(YourTurn)), Blast}, 1);
            heard << rendered(mixer, tenth / 10);
        }
        QVERIFY(loudnessOf(heard) < loudnessOf(samplesOf(Blast)) + 4);

        mixer.play({Victory}, 1);
        rendered(mixer, 15 * tenth);
        QVERIFY2(peakOf(rendered(mixer, tenth)) > 0, "the result is heard, however busy it was");
        rendered(mixer, 10 * tenth);
        QCOMPARE(peakOf(rendered(mixer, 10 * tenth)), 0);
    }

    void theDeviceGetsTheWholeSound()
    {
        if (sdlResamples())
            QSKIP("This SDL does not pass samples on unchanged.");
        const QTemporaryDir folder;
        const QString output = folder.filePath("sound");
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(output));
        const Samples move = samplesOf(Move);
        const QByteArrayView bytes(reinterpret_cast<const char *>(move.data()), 2 * move.size());
        {
            // Windows lets nobody read the file until the device is closed.
            Speaker speaker;
            speaker.play({Move}, 1);
            QTRY_VERIFY(QFileInfo(output).size() > bytes.size() + 20 * tenth);
        }
        QVERIFY(readFile(output)->contains(bytes));
    }

    void aMachineWithNoDeviceOpensNone()
    {
        qputenv("SDL_AUDIODRIVER", "none");
        Mixer mixer;
        QVERIFY(!AudioDevice(mixer).isOpen());
    }

    void eachGameMakesItsOwnSounds_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QList<Sound>>("sounds");
        QTest::newRow("EvoPawness")
            << "evopawness" << "original" << QList{Move, Hit, Kill, Evolve, Rune};
        QTest::newRow("Battleship")
            << "battleship" << "classic" << QList{Move, Splash, Blast, Sinking};
        QTest::newRow("no sinking is told")
            << "battleship" << "original" << QList{Move, Splash, Blast};
        QTest::newRow("Betelgeuse")
            << "betelgeuse" << "original" << QList{Hit, Launch, Capture, Loss};
    }

    void eachGameMakesItsOwnSounds()
    {
        QFETCH(QString, game);
        QFETCH(QString, preset);
        const Game &rules = **builtInGames().find(game);
        const auto soundsOf = uiOf(builtInGameUis(), game).sounds;
        std::set<Sound> heard;
        for (int seed = 1; seed <= 4; ++seed) {
            Match match(Setup::withDefaultSeats(rules, *rules.schema.resolve(preset, {}), seed));
            Random random(seed);
            while (match.toMove() && match.cursor() < 400) {
                playRandomly(match, random, 1);
                const Frame frame = match.frameAt(match.cursor(), Viewer::atSeat(0));
                for (const Sound sound : frame.lastEvents ? soundsOf(frame) : QList<Sound>())
                    heard.insert(sound);
            }
        }
        QTEST(QList<Sound>(heard.begin(), heard.end()), "sounds");
    }

    void theTurnAndTheResultAreCalled()
    {
        Listener ui;
        ui.start(Setup::againstCasual(**builtInGames().find("evopawness"), 1));
        QVERIFY(ui.heard.isEmpty());
        QCOMPARE(ui.after("c8+"), QList{Move});
        QVERIFY(ui.waitForHumanOrEnd());
        QCOMPARE(ui.heard, (QList{Move, Move, YourTurn}));

        ui.heard.clear();
        ui.host().markAssisted();
        ui.trigger("undo");
        ui.trigger("redo");
        QVERIFY(ui.heard.isEmpty());
        QCOMPARE(ui.after("resign"), QList{Defeat});

        ui.start(setupOf("evopawness"));
        QCOMPARE(ui.after("resign"), QList{Victory});
    }

    void secretOrdersAreNotHeard()
    {
        Listener ui;
        ui.start(
            seated(setupOf("betelgeuse", {{"fog", true}, {"players", 2}}), {"human", "novice"}));
        QVERIFY(ui.match().setup().hasSecrets());
        const auto isOrder = [](const Match::Entry &entry) { return entry.played.action != "end"; };
        while (std::ranges::none_of(ui.match().entries(), isOrder)) {
            ui.after("end");
            QVERIFY(ui.waitForHumanOrEnd());
            QCOMPARE(ui.heard, QList{YourTurn});
        }
    }

    void volumeAndMuteAreObeyedAndKept()
    {
        Listener ui;
        ui.start(setupOf("evopawness"));
        ui.trigger("mute");
        QVERIFY(ui.after("c8+").isEmpty());
        QVERIFY(Preferences::load().loudness.isMuted);

        ui.trigger("preferences");
        auto *mute = ui.find<QCheckBox>("muted");
        QVERIFY(mute->isChecked());
        mute->toggle();
        QVERIFY(!ui.find<QAction>("mute")->isChecked());
        ui.find<QSlider>("volume")->setValue(50);
        QCOMPARE(ui.gain, 0.25);
        QCOMPARE(Preferences::load().loudness, (Loudness{50, false}));
    }
};

QTEST_MAIN(SoundTest)

} // namespace sound_test

#include "sound_test.moc"
