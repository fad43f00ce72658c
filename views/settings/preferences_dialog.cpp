#include "views/settings/preferences_dialog.h"

#include "views/style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QSlider>
#include <QThread>

using std::chrono::milliseconds;

namespace tf {
namespace {

using Seconds = std::chrono::duration<double>;

QDoubleSpinBox *secondsBox(Seconds value, Seconds minimum, Seconds maximum)
{
    auto *box = new QDoubleSpinBox;
    box->setDecimals(1);
    box->setSingleStep(0.1);
    box->setSuffix(PreferencesDialog::tr(" s"));
    box->setRange(minimum.count(), maximum.count());
    box->setValue(value.count());
    return box;
}

milliseconds timeIn(const QDoubleSpinBox &box)
{
    return std::chrono::round<milliseconds>(Seconds(box.value()));
}

QSlider *volumeSlider(int volume)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("volume");
    slider->setRange(0, Loudness::fullVolume);
    slider->setSingleStep(5);
    slider->setValue(volume);
    slider->setTracking(false); // Each change plays a sample.
    return slider;
}

} // namespace

PreferencesDialog::PreferencesDialog(const Preferences &initial, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Preferences"));
    auto *themeBox = new QComboBox;
    themeBox->addItems({tr("Dark"), tr("Light")});
    themeBox->setCurrentIndex(int(initial.theme));
    auto *animates = new QCheckBox(tr("&Animate the board"));
    animates->setChecked(initial.animates);
    auto *pause = secondsBox(initial.pace.pause, {}, Preferences::longestPause);
    auto *thinking = secondsBox(initial.pace.thinkingTime, Preferences::shortestThinking,
                                Preferences::longestThinking);
    auto *startUp = secondsBox(initial.pace.allowances.startUp, {}, Preferences::longestStartUp);
    startUp->setObjectName("startUp");
    startUp->setSingleStep(5);
    auto *threads = new QSpinBox;
    threads->setRange(1, std::max(initial.pace.threads, QThread::idealThreadCount()));
    threads->setValue(initial.pace.threads);
    auto *remembers = new QCheckBox(tr("The top Battleship bots &remember your games"));
    remembers->setObjectName("botsRemember");
    remembers->setToolTip(
        tr("They learn where you hide and where you shoot, from what the end of each game shows."));
    remembers->setChecked(initial.botsRemember);
    QSlider *volume = volumeSlider(initial.loudness.volume);
    auto *muted = new QCheckBox(tr("&Mute all sounds"));
    muted->setObjectName("muted");
    muted->setChecked(initial.loudness.isMuted);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->setContentsMargins(Theme::margins);
    form->setSpacing(12);
    form->addRow(tr("&Theme"), themeBox);
    form->addRow(tr("&Pause between bot actions"), pause);
    form->addRow(tr("&Longest that a bot thinks"), thinking);
    form->addRow(tr("Processor &cores that it may use"), threads);
    form->addRow(tr("Time for a program to &start"), startUp);
    form->addRow(animates);
    form->addRow(remembers);
    form->addRow(tr("&Volume"), volume);
    form->addRow(muted);
    form->addRow(buttons);

    const auto announce = [=, this] {
        emit changed(
            {Preferences::Theme(themeBox->currentIndex()),
             animates->isChecked(),
             {timeIn(*pause), timeIn(*thinking), threads->value(), {.startUp = timeIn(*startUp)}},
             {volume->value(), muted->isChecked()},
             remembers->isChecked()});
    };
    connect(themeBox, &QComboBox::currentIndexChanged, this, announce);
    connect(threads, &QSpinBox::valueChanged, this, announce);
    connect(remembers, &QCheckBox::toggled, this, announce);
    connect(animates, &QCheckBox::toggled, this, announce);
    connect(volume, &QSlider::valueChanged, this, announce);
    connect(muted, &QCheckBox::toggled, this, announce);
    connect(pause, &QDoubleSpinBox::valueChanged, this, announce);
    connect(thinking, &QDoubleSpinBox::valueChanged, this, announce);
    connect(startUp, &QDoubleSpinBox::valueChanged, this, announce);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace tf
