package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/clc"
)

// compile lends the server's clang to the browser's engine. It takes a clc.Source, and answers with
// a clc.Result, with a clc.Error (422), or with plain text that says why it could not try.
func (d *debuggers) compile(c echo.Context) error {
	request := c.Request()
	if err := http.NewCrossOriginProtection().Check(request); err != nil {
		return c.String(http.StatusForbidden, err.Error())
	}
	var source clc.Source
	if err := json.NewDecoder(http.MaxBytesReader(c.Response(), request.Body, api.MaxMessageBytes)).Decode(&source); err != nil {
		return c.String(http.StatusBadRequest, err.Error())
	}
	result, err := d.clang(request.Context(), source)
	if mistakes, ok := errors.AsType[*clc.Error](err); ok {
		return c.JSON(http.StatusUnprocessableEntity, mistakes)
	} else if err != nil {
		return c.String(http.StatusServiceUnavailable, err.Error())
	}
	return c.JSON(http.StatusOK, result)
}

// clang compiles text from the network, which may name none of the server's files.
func (d *debuggers) clang(ctx context.Context, source clc.Source) (*clc.Result, error) {
	if err := d.compilers.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer d.compilers.Release(1)
	source.Dir = ""
	return clc.Compile(ctx, source)
}
