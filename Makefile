BUILD_PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri xorg-dev libxkbcommon-dev
TEST_PACKAGES := xvfb xdotool x11-apps poppler-utils
DIST_PACKAGES := dpkg-dev gcc-mingw-w64-x86-64 icoutils zip
LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
CONCURRENT := ./internal/session ./internal/timeline ./plotting/raster ./algo/points ./algo/cluster

.PHONY: run build test lint dist bench soak fuzz gallery

# make run LESSON=iris.csv opens a file or a preset.
run: build
	bin/aiviz $(if $(LESSON),"$(LESSON)")

build:
	@scripts/need-packages $(BUILD_PACKAGES)
	go build -o bin/aiviz ./cmd/aiviz

test: lint
	@scripts/need-packages $(TEST_PACKAGES)
	go test ./...
	go test -race -short $(CONCURRENT)

lint:
	@scripts/need-packages $(BUILD_PACKAGES)
	go vet ./...
	CGO_ENABLED=0 go vet -tags nogui ./cmd/aiviz
	go run $(LINTER) run ./...

dist:
	@scripts/need-packages $(BUILD_PACKAGES) $(DIST_PACKAGES)
	scripts/dist

# This wants a quiet machine.
bench: build
	@scripts/need-packages $(TEST_PACKAGES)
	go run ./scripts/bench
	go test ./cmd/aiviz -run '^$$' -bench 'FirstWindow|IdleWindow' -benchtime 10x

soak:
	@scripts/need-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
	go test ./cmd/aiviz -run '^$$' -bench Soak -benchtime 30m -timeout 1h

gallery: build
	@scripts/need-packages $(TEST_PACKAGES) xauth imagemagick
	scripts/gallery

fuzz:
	scripts/fuzz
