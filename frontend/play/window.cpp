#include "frontend/play/window.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace qixlab {
namespace {

template <class Handle>
std::shared_ptr<Handle> ownedOrThrow(Handle* handle, void (*destroy)(Handle*), const std::string& what) {
  if (handle == nullptr) throw std::runtime_error("cannot make " + what + ": " + SDL_GetError());
  return {handle, destroy};
}

SDL_Rect toSdl(const PixelRect& rect) { return {rect.x, rect.y, rect.width, rect.height}; }

}  // namespace

SdlLibrary::SdlLibrary() {
  SDL_SetHint(SDL_HINT_APP_NAME, "qixlab");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  const bool started = SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) == 0;
  // With no display SDL falls back on a driver that shows nothing, which only someone who asked for it wants.
  const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
  const bool blind =
      (driver == "offscreen" || driver == "dummy") && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
  if (started && !blind) return;
  const std::string cause = started ? "check DISPLAY or WAYLAND_DISPLAY" : SDL_GetError();
  SDL_Quit();
  throw std::runtime_error("no display to play on (" + cause +
                           "); `qixlab run` and `qixlab profile` need none");
}

Canvas& Pane::canvasFor(const PixelRect& place, double scale) {
  place_ = place;
  if (canvas_ && canvas_->columns() == place.width && canvas_->rows() == place.height &&
      canvas_->scale() == scale) {
    return *canvas_;
  }
  return canvas_.emplace(place.width, place.height, scale);
}

Window::Window(const PlaySettings& settings) {
  SDL_Rect desktop{};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const int height = std::max(desktop.h * 5 / 6, WindowLayout::kLeastHeight);
  const int width =
      std::min(snugWindowWidth(height, settings), std::max(desktop.w, WindowLayout::kLeastWidth));
  window_ = ownedOrThrow(SDL_CreateWindow("qixlab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                          height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                         SDL_DestroyWindow, "a window");
  SDL_SetWindowMinimumSize(window_.get(), WindowLayout::kLeastWidth, WindowLayout::kLeastHeight);
  renderer_ = ownedOrThrow(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE),
                           SDL_DestroyRenderer, "a renderer");
  SDL_StopTextInput();  // or an input method could swallow keys
  apply(settings);
}

void Window::apply(const PlaySettings& settings) {
  if (fullScreen_ != (settings.fullScreen != 0)) {
    fullScreen_ = !fullScreen_;
    SDL_SetWindowFullscreen(window_.get(), fullScreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(fullScreen_ ? SDL_DISABLE : SDL_ENABLE);
  }
  if (vsync_ != (settings.vsync != 0)) {
    vsync_ = !vsync_;
    SDL_RenderSetVSync(renderer_.get(), settings.vsync);
  }
}

void Window::setTitle(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  SDL_SetWindowTitle(window_.get(), title.c_str());
}

WindowLayout Window::layout(const PlaySettings& settings) const {
  int width = 1;
  int height = 1;
  int points = 1;
  SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
  SDL_GetWindowSize(window_.get(), &points, nullptr);
  return {std::max(width, 1), std::max(height, 1), static_cast<double>(width) / std::max(points, 1),
          settings};
}

bool Window::ensure(Texture& texture, int width, int height, SDL_TextureAccess access) {
  SDL_Point size{};
  if (texture) SDL_QueryTexture(texture.get(), nullptr, nullptr, &size.x, &size.y);
  if (size.x == width && size.y == height) return false;
  texture = ownedOrThrow(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_XRGB8888, access, width, height),
                         SDL_DestroyTexture, "a texture");
  SDL_SetTextureScaleMode(texture.get(),
                          access == SDL_TEXTUREACCESS_TARGET ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  return true;
}

void Window::clear() {
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_.get());
}

// Enlarging by whole numbers and then smoothing down to size keeps pixels sharp, and all of one apparent
// width, so moving lines do not shimmer.
void Window::draw(const Picture& picture, const PixelRect& place, bool scanLines) {
  const auto wholeMultiple = [](int length) {
    return (length + kScreenSize - 1) / kScreenSize * kScreenSize;
  };
  ensure(picture_, kScreenSize, kScreenSize, SDL_TEXTUREACCESS_STREAMING);
  ensure(enlarged_, wholeMultiple(place.width), wholeMultiple(place.height), SDL_TEXTUREACCESS_TARGET);
  SDL_UpdateTexture(picture_.get(), nullptr, uprightPixels(picture).data(), kScreenSize * sizeof(uint32_t));
  SDL_SetRenderTarget(renderer_.get(), enlarged_.get());
  SDL_RenderCopy(renderer_.get(), picture_.get(), nullptr, nullptr);
  SDL_SetRenderTarget(renderer_.get(), nullptr);
  const SDL_Rect rect = toSdl(place);
  SDL_RenderCopy(renderer_.get(), enlarged_.get(), nullptr, &rect);
  if (scanLines) drawScanLines(rect);
}

// The monitor lay on its side, so its lines run up the picture. They are a sine wave, which has no harmonics
// to beat against the window's pixels, and they fade out where there are too few pixels to show them.
void Window::drawScanLines(const SDL_Rect& place) {
  if (ensure(scanLines_, place.w, 1, SDL_TEXTUREACCESS_STATIC)) {
    const double pixelsPerLine = static_cast<double>(place.w) / kScreenSize;
    const double depth = 0.5 * std::clamp((pixelsPerLine - 1.5) / 1.5, 0.0, 1.0);
    std::vector<uint32_t> greys(place.w);
    for (int x = 0; x < place.w; ++x) {
      const double gap = 0.5 + 0.5 * std::cos(2 * std::numbers::pi * (x + 0.5) / pixelsPerLine);
      greys[x] = 0x010101 * static_cast<uint32_t>(255 * (1 - depth * gap));
    }
    SDL_UpdateTexture(scanLines_.get(), nullptr, greys.data(), place.w * static_cast<int>(sizeof(uint32_t)));
    SDL_SetTextureBlendMode(scanLines_.get(), SDL_BLENDMODE_MOD);
  }
  SDL_RenderCopy(renderer_.get(), scanLines_.get(), nullptr, &place);
}

void Window::draw(Pane& pane) {
  if (!pane.canvas_) return;
  const SDL_Rect rect = toSdl(pane.place_);
  ensure(pane.texture_, rect.w, rect.h, SDL_TEXTUREACCESS_STREAMING);
  SDL_UpdateTexture(pane.texture_.get(), nullptr, pane.canvas_->pixels().data(),
                    rect.w * static_cast<int>(sizeof(uint32_t)));
  SDL_RenderCopy(renderer_.get(), pane.texture_.get(), nullptr, &rect);
}

void Window::present() { SDL_RenderPresent(renderer_.get()); }

}  // namespace qixlab
