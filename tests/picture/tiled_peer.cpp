#include "tests/picture/tiled_peer.h"

#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "editor/modes/iso/tiled/exchange.h"
#include "editor/ui/opening.h"
#include "runtime/modes/iso/picture/picture.h"

#include <QDirIterator>
#include <QImageReader>
#include <QRegularExpression>
#include <QStandardPaths>

namespace triptych::test {
namespace {

QImage speckled(IVec2 size, std::uint64_t salt, const std::function<bool(IVec2)>& covers) {
    QImage image(size.x, size.y, QImage::Format_ARGB32);
    IRect{IVec2(0), size}.forEach([&](IVec2 pixel) {
        const auto colour = static_cast<QRgb>(scramble(Hasher().add(pixel, salt).value()));
        image.setPixel(pixel.x, pixel.y, covers(pixel) ? colour | 0xff000000 : 0);
    });
    return image;
}

/// In a diamond of 32 × 16 whose top is at `top`, or down to `sides` below it.
bool inBlock(IVec2 pixel, int top, int sides) {
    const double half = 8 - std::abs(pixel.x - 15.5) / 2;
    return pixel.y + 0.5 > top + 8 - half && pixel.y + 0.5 < top + 8 + half + sides;
}

std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()), static_cast<std::size_t>(image.sizeInBytes() / 4)};
}

/// The offsets that most pixels of rare colours vote for.
std::vector<IVec2> likelyOffsets(const QImage& theirs, const QImage& ours) {
    constexpr std::size_t rare = 60;
    std::unordered_map<QRgb, std::array<std::vector<IVec2>, 2>> places;
    for (const std::size_t side : {0U, 1U}) {
        const QImage& image = side == 0 ? theirs : ours;
        for (int index = 0; const QRgb pixel : pixelsOf(image)) {
            if (qAlpha(pixel) == 255 &&
                (side == 0 ? places.size() < 20'000 || places.contains(pixel) : places.contains(pixel)) &&
                places[pixel][side].size() < rare)
                places[pixel][side].emplace_back(index % image.width(), index / image.width());
            ++index;
        }
    }
    std::map<std::pair<int, int>, int> votes;
    for (const auto& [colour, found] : places)
        for (const IVec2 from : found[0])
            for (const IVec2 to :
                 std::span(found[1]).first(std::min<std::size_t>(found[1].size(), places.size() > 500 ? 4 : rare)))
                ++votes[{to.x - from.x, to.y - from.y}];
    std::multimap<int, IVec2, std::greater<>> ranked;
    for (const auto& [offset, count] : votes)
        ranked.emplace(count, IVec2(offset.first, offset.second));
    std::vector<IVec2> best;
    for (auto next = ranked.begin(); next != ranked.end() && best.size() < 12; ++next)
        best.push_back(next->second);
    return best;
}

} // namespace

TiledPeer::TiledPeer() {
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    const auto everywhere = [](IVec2 /*pixel*/) { return true; };
    // The first row is flat, and the others have a post that is higher on each.
    const auto onSheet = [](IVec2 pixel) {
        const IVec2 within = pixel % IVec2(32, 48);
        return inBlock(within, 32, 0) ||
               (pixel.y >= 48 && within.x > 8 && within.x < 20 && within.y < 40 && within.y > 36 - pixel.y / 48 * 11);
    };
    speckled({256, 192}, 1, onSheet).save(path("sheet.png"));
    speckled({160, 24}, 2, [](IVec2 pixel) {
        return pixel.x < 128 ? inBlock(pixel % 32, 0, 8) : std::abs(pixel.x - 144) < 4 && pixel.y < 18;
    }).save(path("blocks.png"));
    speckled({32, 28}, 9, [](IVec2 pixel) { return inBlock(pixel, 0, 12); }).save(path("deep.png"));
    speckled({3 + 4 * 34, 3 + 2 * 18}, 3, everywhere).save(path("spaced.png"));
    QImage keyed = speckled({64, 16}, 4, [](IVec2 pixel) { return inBlock(pixel % 32, 0, 0); });
    IRect{IVec2(0), {64, 16}}.forEach([&](IVec2 at) {
        keyed.setPixel(at.x, at.y, keyed.pixel(at.x, at.y) == 0 ? 0xffff00ff : keyed.pixel(at.x, at.y));
    });
    keyed.convertToFormat(QImage::Format_RGB32).save(path("keyed.png"));
    speckled({50, 30}, 5, everywhere).save(path("sky.png"));
    speckled({60, 40}, 6, everywhere).save(path("wide.png"));
    speckled({14, 50}, 7, everywhere).save(path("narrow.png"));
}

bool TiledPeer::installed() {
    return !QStandardPaths::findExecutable("tmxrasterizer").isEmpty();
}

QStringList TiledPeer::publicMaps() {
    QStringList maps;
    for (QDirIterator files(qEnvironmentVariable("TRIPTYCH_MAPS", TRIPTYCH_SOURCE_DIR "/../shared/maps"),
                            {"*.tmx", "*.tmj"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        maps.append(files.nextFileInfo().canonicalFilePath());
    maps.sort();
    return maps;
}

Result<Opened> TiledPeer::open(const QString& map, const Locator& locate) const {
    return openLevel(allEditorModes(), QDir(path({})).filePath(map), locate);
}

Report TiledPeer::exportTo(const iso::IsoLevel& level, const QString& map, const QString& compression) const {
    return valueOf(iso::tiled::exchange().write(level, path(map), {map.right(3), {}, compression}));
}

void TiledPeer::resave(const QString& from, const QString& to) const {
    if (!runOther("tiled", {"--export-map", to.endsWith(".tmx") ? "tmx" : "json", from, to}).said(0, {}))
        throw std::runtime_error("Tiled could not open " + from.toStdString());
}

QString TiledPeer::withoutShapes(const QString& map) const {
    QString name = QFileInfo(map).baseName() + ".tmj";
    if (!runOther("tiled", {"--detach-templates", "--export-map", "json", map, name}).said(0, {}))
        throw std::runtime_error("Tiled could not open " + map.toStdString());
    const std::function<QJsonObject(QJsonObject)> strip = [&](QJsonObject holder) {
        for (const char* key : {"layers", "objects"}) {
            QJsonArray kept;
            for (const auto& item : holder[key].toArray())
                if (item.toObject().contains("gid") || key == std::string_view("layers"))
                    kept.append(strip(item.toObject()));
            holder[key] = kept;
        }
        return holder;
    };
    write(name, QJsonDocument(strip(QJsonDocument::fromJson(read(name)).object())).toJson());
    return name;
}

double TiledPeer::likeness(const QString& map, const iso::IsoLevel& level) const {
    if (!runOther("tmxrasterizer", {map, "theirs.png"}).said(0, {}))
        throw std::runtime_error("tmxrasterizer could not draw " + map.toStdString());
    QImageReader::setAllocationLimit(0);
    const QImage theirs = QImage(path("theirs.png")).convertToFormat(QImage::Format_ARGB32);
    const QImage ours =
        valueOf(iso::IsoPicture(level.clone()).still(1, nullptr)).convertToFormat(QImage::Format_ARGB32);
    const auto alike = [](QRgb a, QRgb b) {
        return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b)),
                         std::abs(qAlpha(a) - qAlpha(b))}) <= 3;
    };
    double best = 0;
    for (const IVec2 offset : likelyOffsets(theirs, ours)) {
        double opaque = 0;
        double same = 0;
        for (int index = 0; const QRgb pixel : pixelsOf(theirs)) {
            const IVec2 at = IVec2(index % theirs.width(), index / theirs.width()) + offset;
            ++index;
            opaque += qAlpha(pixel) == 255 ? 1 : 0;
            same += qAlpha(pixel) == 255 && ours.valid(at.x, at.y) &&
                            alike(pixel, pixelsOf(ours)[toIndex(at.y * ours.width() + at.x)])
                        ? 1
                        : 0;
        }
        if (best = std::max(best, same / opaque); best > 0.95)
            break;
    }
    if (const QString folder = qEnvironmentVariable("TRIPTYCH_SCREENSHOTS"); !folder.isEmpty() && best < 0.995) {
        theirs.save(folder + '/' + QFileInfo(map).fileName() + "-theirs.png");
        ours.save(folder + '/' + QFileInfo(map).fileName() + "-ours.png");
    }
    qInfo("%s: %.2f%%", qPrintable(QFileInfo(map).fileName()), 100 * best);
    return best;
}

QString TiledPeer::bytesOf(const iso::IsoLevel& level) const {
    return QString::fromStdString(writeLevel(level, folderOf(path("any"))));
}

QByteArray tmx(IVec2 size, const QString& content, const QString& attributes) {
    QString all = attributes;
    for (const QString& usual :
         {QString("orientation='isometric'"), QString("tilewidth='32'"), QString("tileheight='16'")})
        if (!attributes.contains(usual.section('=', 0, 0)))
            all += ' ' + usual;
    return QString(
               "<?xml version='1.0' encoding='UTF-8'?>\n<map version='1.8' width='%1' height='%2' %3>\n%4\n</map>\n")
        .arg(size.x)
        .arg(size.y)
        .arg(all, content)
        .toUtf8();
}

QString csvLayer(IVec2 size, const std::function<std::uint32_t(IVec2)>& gidAt, const QString& attributes) {
    QStringList numbers;
    IRect{IVec2(0), size}.forEach([&](IVec2 cell) { numbers.append(QString::number(gidAt(cell))); });
    return QString("<layer width='%1' height='%2' %3><data encoding='csv'>%4</data></layer>\n")
        .arg(size.x)
        .arg(size.y)
        .arg(attributes, numbers.join(','));
}

QString sheetTileset(const QString& content) {
    return "<tileset firstgid='1' name='Sheet' tilewidth='32' tileheight='48'><image source='sheet.png'/>" + content +
           "</tileset>\n";
}

QString allOf(const Report& report) {
    QStringList lines;
    for (const std::vector<Text>* part : {&report.converted, &report.caveats})
        for (const Text& line : *part)
            lines.append(toQt(line));
    return lines.join('\n');
}

} // namespace triptych::test
